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
<div xml:id="pc-l2d2q1">
<head>Quaestio 1</head>
<div xml:id="pc-l2d2q1-a1">
<head>Articulus 1</head>
<head type="question-title">Utrum bonum sit causa et subjectum mali</head>
<p>Videtur quod malum non sit in bono, quia unum contrarium alterum expellit.</p>
<p>Sed contra, caecitas non invenitur nisi in animali.</p>
<p>Respondeo dicendum quod non omnis negatio est malum, sed privatio ejus quod natum est haberi. Lapis enim visum non habet, nec tamen est in eo caecitas. Cum ergo privatio indigeat subjecto, malum semper est in aliquo bono; et causatur per accidens, quando defectus agentis in subjecto relinquit absentiam boni debiti.</p>
</div>
<div xml:id="pc-l2d2q1-a2">
<head>Articulus 2</head>
<head type="question-title">Utrum anima pereat cum corpore</head>
<p>Videtur quod anima post mortem non maneat, quia sine phantasmate nihil intelligit.</p>
<p>Sed contra, Valerianus ait: domus cadit, sed habitator manet.</p>
<p>Respondeo dicendum quod ex operatione rei cognoscitur esse ejus. Intelligere autem non fit organo corporali; ergo anima rationalis subsistit, et est incorruptibilis. Sensus quidem corrumpitur corrupto organo; sed anima, quae subsistit, post mortem alio modo intelligit, et incorruptibilis exspectat corpus suum, quod nunc corrumpitur.</p>
</div>
<div xml:id="pc-l2d2q1-a3">
<head>Articulus 3</head>
<head type="question-title">Utrum liberum arbitrium sit potentia</head>
<p>Videtur quod liberum arbitrium sit habitus, quia dicitur facultas rationis.</p>
<p>Sed contra, habitus inclinat ad unum, arbitrium autem se habet ad opposita.</p>
<p>Respondeo dicendum quod illud quo eligimus est potentia, cujus actus proprius est electio. Bruta enim aguntur instinctu, et ex necessitate sequuntur quod apprehendunt. Sed electio sequitur consilium, quod ad opposita viam habet; unde liberum arbitrium nec a stellis nec a passionibus ex necessitate determinatur.</p>
</div>
<div xml:id="pc-l2d2q1-a4">
<head>Articulus 4</head>
<head type="question-title">Utrum culpa primi parentis ad omnes perveniat</head>
<p>Videtur quod peccatum Adam ei soli nocuerit, quia anima non est a parente.</p>
<p>Sed contra, parvuli moriuntur, qui nihil propria voluntate commiserunt.</p>
<p>Respondeo dicendum quod Deus dedit justitiam originalem non uni personae, sed toti naturae. Quam cum Adam perdidisset, non potuit dare quod non habebat. Ideo peccatum originale per generationem derivatur, et parvuli illud contrahunt. Qui autem per generationem ab Adam non descenderet, originale peccatum non haberet.</p>
</div>
</div>
</body>
</text>
</TEI>
