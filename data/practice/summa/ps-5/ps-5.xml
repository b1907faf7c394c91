<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader>
<fileDesc>
<titleStmt>
<title>Quaestio 2</title>
<author>Model-written</author>
</titleStmt>
</fileDesc>
</teiHeader>
<text xml:lang="la">
<body>
<div xml:id="ps-5">
<head>Quaestio 2</head>
<div xml:id="ps-5-a1">
<head>Articulus 1</head>
<head type="question-title">Utrum spes differat a desiderio</head>
<p>Videtur quod spes non differat a desiderio. Utrumque enim est de bono nondum habito.</p>
<p>Sed contra est quod multa desideramus quae non speramus.</p>
<p>Respondeo dicendum quod spes respicit bonum futurum, arduum et possibile. Quod enim non est arduum, statim accipimus; quod non est possibile, de eo est desperatio. Est igitur spes exspectatio cum fiducia, sive per virtutem propriam sive per auxilium alterius; et desperatio venit quando tale auxilium deficit.</p>
</div>
<div xml:id="ps-5-a2">
<head>Articulus 2</head>
<head type="question-title">Utrum ira sit appetitus vindictae</head>
<p>Videtur quod ira non sit appetitus vindictae. Homo enim irascitur etiam lapidi, a quo injuriam non accepit.</p>
<p>Sed contra est quod dicit Honoratus: ira gladium sumit antequam judex sedeat.</p>
<p>Respondeo dicendum quod ira surgit propter injuriam illatam, et est cum fervore sanguinis circa cor. Qui enim irascitur, quaerit nocumentum alterius sub ratione justae vindictae. In hoc autem differt ab odio, quod ira per satisfactionem quiescit.</p>
</div>
<div xml:id="ps-5-a3">
<head>Articulus 3</head>
<head type="question-title">Utrum virtus acquiratur ex actibus</head>
<p>Videtur quod virtus non acquiratur ex actibus. Actus enim transit, habitus autem manet; nec effectus est nobilior sua causa.</p>
<p>Sed contra est quod dicit Valerianus: semita fit multis passibus.</p>
<p>Respondeo dicendum quod virtus moralis est habitus, quem consuetudo in appetitu relinquit. Sicut enim citharoedus fit aliquis saepe canendo, ita ex actibus frequenter iteratis generatur habitus. Unde consuetudo est quasi altera natura, et facit ut homo prompte et delectabiliter operetur.</p>
</div>
</div>
</body>
</text>
</TEI>
