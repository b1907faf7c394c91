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
<div xml:id="ps-6">
<head>Quaestio 3</head>
<div xml:id="ps-6-a1">
<head>Articulus 1</head>
<head type="question-title">Utrum lex ordinetur ad bonum commune</head>
<p>Videtur quod lex non ordinetur ad bonum commune. Praecepta enim dantur de factis singularibus.</p>
<p>Sed contra est quod dicit Honoratus: lex murus est totius civitatis.</p>
<p>Respondeo dicendum quod lex est regula rationis, quam princeps populo proponit. Cum autem quilibet homo sit pars civitatis, oportet quod praecepta ad bonum commune referantur. Requiritur etiam promulgatio, quia regula ignota neminem obligat; unde princeps subditos non obligat antequam promulgatio fiat.</p>
</div>
<div xml:id="ps-6-a2">
<head>Articulus 2</head>
<head type="question-title">Utrum homo sine gratia possit mereri</head>
<p>Videtur quod homo sine gratia possit mereri vitam aeternam. Merces enim debetur operi, opus autem est in potestate nostra.</p>
<p>Sed contra est quod donum non est ex debito.</p>
<p>Respondeo dicendum quod nullus actus excedit proportionem sui principii. Vita autem aeterna est supra naturam; ideo requiritur gratia, quae est donum infusum sanans et elevans. Sic igitur meritum procedit ex gratia, et merces redditur ei cujus meritum Deus ipse praevenit.</p>
</div>
<div xml:id="ps-6-a3">
<head>Articulus 3</head>
<head type="question-title">Utrum peccatum originale transeat in posteros</head>
<p>Videtur quod peccatum originale non transeat in posteros. Nullus enim culpam habet ex eo quod alius fecit.</p>
<p>Sed contra est quod etiam parvuli baptismo indigent.</p>
<p>Respondeo dicendum quod omnes homines sunt in Adam quasi unus homo. Cum igitur Adam justitiam originalem amiserit, natura per generationem traducitur sine illa. Unde parvuli peccatum originale contrahunt, non per actum proprium, sed per generationem, quia justitiam originalem a parente non accipiunt.</p>
</div>
</div>
</body>
</text>
</TEI>
