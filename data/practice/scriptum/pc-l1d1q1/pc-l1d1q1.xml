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
<div xml:id="pc-l1d1q1">
<head>Quaestio 1</head>
<div xml:id="pc-l1d1q1-a1">
<head>Articulus 1</head>
<head type="question-title">Utrum Deus sit ubique</head>
<p>Videtur quod Deus non sit ubique. Esse enim in loco est corporis, quod loco continetur.</p>
<p>Sed contra, agens oportet adesse ei in quod agit.</p>
<p>Respondeo dicendum quod aliquid est in loco vel per contactum quantitatis vel per contactum virtutis. Deus autem est ubique per essentiam, praesentiam et potentiam, non quasi inclusus, sed quasi omnia continens. Unde immensitas ejus nullo termino clauditur, et totus est in qualibet parte mundi.</p>
</div>
<div xml:id="pc-l1d1q1-a2">
<head>Articulus 2</head>
<head type="question-title">Utrum aeternitas soli Deo conveniat</head>
<p>Videtur quod aeternitas etiam caelo conveniat, quia tempus ejus non deficit.</p>
<p>Sed contra, Honoratus ait: aeternitas nec heri novit nec cras exspectat.</p>
<p>Respondeo dicendum quod unicuique rei respondet mensura secundum modum sui esse. Ubi est successio, ibi mensura est tempus, numerans prius et posterius. Divina vero natura est immutabilis, nec cadit in eam successio; unde duratio ejus est tota simul. Ille ergo solus dicitur aeternus qui omnino immutabilis permanet, et nihil aliud est aeternus Deus quam sua vita.</p>
</div>
<div xml:id="pc-l1d1q1-a3">
<head>Articulus 3</head>
<head type="question-title">Utrum omnia sint vera una veritate</head>
<p>Videtur quod una sola sit veritas omnium, quia unus est intellectus divinus.</p>
<p>Sed contra, multae sunt propositiones, et in qualibet est suum verum.</p>
<p>Respondeo dicendum quod veritas fundatur in rebus, sed completur in intellectu componente et dividente. Est enim quaedam conformitas signi ad signatum. Si ergo loquamur de prima mensura, una est veritas; si de ea quae est in intellectu nostro, tot sunt quot modis conformitas invenitur in rebus, quas intellectus judicat.</p>
</div>
<div xml:id="pc-l1d1q1-a4">
<head>Articulus 4</head>
<head type="question-title">Utrum felicitas sit in bonis exterioribus</head>
<p>Videtur quod beatitudo sit in honoribus et divitiis, quia haec sufficientiam promittunt.</p>
<p>Sed contra, Honoratus ait: arca impletur, et cor vacuum manet.</p>
<p>Respondeo dicendum quod ultimus finis amitti non potest, nec aliquid ultra appetendum relinquit. Qui autem pecuniam habet, majorem pecuniam cupit, et desiderium ejus in divitiis crescit. Non est ergo ibi beatitudo vera; sed ultimus finis noster est visio Dei, in qua desiderium quiescit.</p>
</div>
</div>
</body>
</text>
</TEI>
