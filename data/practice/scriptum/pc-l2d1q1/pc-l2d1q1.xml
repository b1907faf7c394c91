<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader>
<fileDesc>
<titleStmt>
<title>Quaestio 1</title>
<author>Model-written</author>
</titleStmt>
</fileDesc>
</teiHeader>
<text xml:lang="la">
<body>
<div xml:id="pc-l2d1q1">
<head>Quaestio 1</head>
<div xml:id="pc-l2d1q1-a1">
<head>Articulus 1</head>
<head type="question-title">Utrum creatura possit creare</head>
<p>Videtur quod creatio possit creaturae communicari, sicut artifex ministro artem suam communicat.</p>
<p>Sed contra, Honoratus ait: creator nihil invenit et omnia dedit.</p>
<p>Respondeo dicendum quod omne agens secundum requirit materiam, quam transmutet. Sed creatio est productio sine subjecto praejacente, et inter ens et nihil est distantia infinita. Ergo productio ex nihilo exigit potentiam infinitam. Unus est igitur creator, nec angelus nec artifex aliquis potest materiam ex nihilo educere.</p>
</div>
<div xml:id="pc-l2d1q1-a2">
<head>Articulus 2</head>
<head type="question-title">Utrum angeli sint compositi ex materia et forma</head>
<p>Videtur quod in angelo sit materia, quia angelus recipit et mutatur.</p>
<p>Sed contra, quod intelligit omnia corpora, non est corpus.</p>
<p>Respondeo dicendum quod quidam posuerunt unam materiam in omnibus; sed hoc stare non potest. Substantia enim intellectualis est incorporea et a materia separata. Unde angelus est forma subsistens, et angeli differunt specie. Nec corpus quod interdum assumunt vivificant, quia substantia incorporea tali instrumento utitur solum ut angeli a nobis videantur.</p>
</div>
<div xml:id="pc-l2d1q1-a3">
<head>Articulus 3</head>
<head type="question-title">Utrum lux proprie in spiritualibus inveniatur</head>
<p>Videtur quod lux proprie sit in spiritualibus, quia omne quod manifestat est lumen.</p>
<p>Sed contra, nulla qualitas sensibilis convenit spiritui nisi per metaphoram.</p>
<p>Respondeo dicendum quod lux dicitur secundum quod est in fonte, ut in sole; lumen secundum quod recipitur in aere; radius autem secundum quod directe procedit. Est ergo qualitas corporis caelestis, per quam fit illuminatio. In mente vero illuminatio et radius dicuntur per similitudinem ad id quod a sole accipimus.</p>
</div>
<div xml:id="pc-l2d1q1-a4">
<head>Articulus 4</head>
<head type="question-title">Utrum unus angelus alteri loquatur</head>
<p>Videtur quod angelus alteri non loquatur. Locutio enim fit per vocem, et vox per linguam.</p>
<p>Sed contra, ubi est societas, ibi est aliqua locutio.</p>
<p>Respondeo dicendum quod conceptus mentis latet alium, donec per voluntatem ad eum dirigatur. In nobis quidem requiritur signum exterius propter grossitiem carnis; in spiritibus vero sufficit ipsa directio. Haec igitur est eorum locutio, quam distantia loci non impedit, et per quam conceptus unius alteri patet.</p>
</div>
</div>
</body>
</text>
</TEI>
