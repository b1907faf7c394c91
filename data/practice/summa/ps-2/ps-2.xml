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
<div xml:id="ps-2">
<head>Quaestio 2</head>
<div xml:id="ps-2-a1">
<head>Articulus 1</head>
<head type="question-title">Utrum in Deo sit providentia</head>
<p>Videtur quod in Deo non sit providentia. Multa enim in mundo accidunt a casu et fortuna; quod autem provisum est, non est a casu.</p>
<p>Sed contra est quod sapientis est omnia ordinare.</p>
<p>Respondeo dicendum quod providentia est ratio ordinis rerum in finem, et gubernatio est executio hujus ordinis. Nihil ergo est a fortuna respectu causae primae, quia providentia et gubernatio ejus ad minima quoque se extendunt.</p>
</div>
<div xml:id="ps-2-a2">
<head>Articulus 2</head>
<head type="question-title">Utrum creare sit ex nihilo aliquid facere</head>
<p>Videtur quod nihil possit fieri ex nihilo. Omnis enim artifex praesupponit materiam ex qua operatur.</p>
<p>Sed contra est quod dicit Honoratus: creator nihil invenit et omnia dedit.</p>
<p>Respondeo dicendum quod creatio est productio totius esse a causa universali. Artifex quidem dat solam formam; creator autem producit etiam materiam. Unde creatio non est mutatio, sed productio rei ex nihilo, quae soli Deo convenit, quia virtus ejus est infinita.</p>
</div>
<div xml:id="ps-2-a3">
<head>Articulus 3</head>
<head type="question-title">Utrum malum sit aliqua natura</head>
<p>Videtur quod malum sit aliqua natura. Quod enim agit et corrumpit, aliquid est; sed malum corrumpit bonum.</p>
<p>Sed contra est quod omnis natura, inquantum est, bona est.</p>
<p>Respondeo dicendum quod unum oppositum cognoscitur per alterum, sicut caecitas per visum. Malum igitur est privatio boni debiti, et non habet essentiam. Omnis autem privatio est in subjecto, sicut caecitas in oculo; unde defectus iste est in bono sicut in subjecto.</p>
</div>
</div>
</body>
</text>
</TEI>
