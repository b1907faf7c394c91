<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader>
<fileDesc>
<titleStmt>
<title>Quaestio 3</title>
<author>Model-written</author>
</titleStmt>
</fileDesc>
</teiHeader>
<text xml:lang="la">
<body>
<div xml:id="ps-3">
<head>Quaestio 3</head>
<div xml:id="ps-3-a1">
<head>Articulus 1</head>
<head type="question-title">Utrum anima humana sit incorruptibilis</head>
<p>Videtur quod anima sit corruptibilis. Forma enim perit cum eo cujus est forma; corpus autem per mortem corrumpitur.</p>
<p>Sed contra est quod dicit Valerianus: domus cadit, sed habitator manet.</p>
<p>Respondeo dicendum quod anima humana habet operationem propriam sine organo, et ideo per se subsistit. Quod autem per se subsistit, non corrumpitur corrupto alio. Est igitur anima incorruptibilis et manet post mortem; cujus signum est quod naturaliter desiderat semper esse.</p>
</div>
<div xml:id="ps-3-a2">
<head>Articulus 2</head>
<head type="question-title">Utrum homo habeat liberum arbitrium</head>
<p>Videtur quod homo non habeat liberum arbitrium. Quod enim ab alio movetur, ex necessitate agit.</p>
<p>Sed contra est quod frustra essent consilia et praemia, si electio non esset in nobis.</p>
<p>Respondeo dicendum quod ovis fugit lupum ex instinctu naturae; homo vero per rationem confert, et potest ad opposita se habere. Unde electio ejus non est ex necessitate, sed ad opposita manet aperta; et hoc dicimus liberum arbitrium.</p>
</div>
<div xml:id="ps-3-a3">
<head>Articulus 3</head>
<head type="question-title">Utrum lux sit corpus</head>
<p>Videtur quod lux sit corpus. Radius enim a sole descendit et a speculo reflectitur; moveri autem est corporum.</p>
<p>Sed contra est quod duo corpora non sunt simul in eodem loco; lumen autem est simul cum aere.</p>
<p>Respondeo dicendum quod illuminatio fit in instanti, nullum vero corpus in instanti movetur. Lux igitur est qualitas activa in sole, et lumen est eadem qualitas in aere recepta, quam radius secundum lineam rectam diffundit.</p>
</div>
</div>
</body>
</text>
</TEI>
