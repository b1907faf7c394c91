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
<div xml:id="pc-l1d2q1">
<head>Quaestio 1</head>
<div xml:id="pc-l1d2q1-a1">
<head>Articulus 1</head>
<head type="question-title">Utrum omnia divinae gubernationi subdantur</head>
<p>Videtur quod providentia non sit de omnibus, quia sic periret fortuna, nec aliquid a casu eveniret.</p>
<p>Sed contra, bonus paterfamilias nihil in domo sua negligit.</p>
<p>Respondeo dicendum quod duo sunt consideranda, scilicet dispositio ordinis, quae dicitur providentia, et executio, quae dicitur gubernatio. Prima est immediata, sed gubernatio fit per causas medias. Quod ergo videtur a casu vel a fortuna, exit ab intentione causae proximae, non autem ab eo cujus providentia etiam minima in finem dirigit.</p>
</div>
<div xml:id="pc-l1d2q1-a2">
<head>Articulus 2</head>
<head type="question-title">Utrum praedestinatio sit certa</head>
<p>Videtur quod praedestinatio non sit certa. Potest enim electus cadere et coronam suam amittere.</p>
<p>Sed contra, praescientia divina falli non potest.</p>
<p>Respondeo dicendum quod praedestinatio est propositum perducendi aliquos ad salutem. Habet autem certitudinem ex parte Dei, cujus praescientia omnia futura ut praesentia videt; nec tamen libertatem aufert. Unde electus ad salutem certo pervenit, sed per orationes et bona opera, quae sub eodem proposito cadunt.</p>
</div>
<div xml:id="pc-l1d2q1-a3">
<head>Articulus 3</head>
<head type="question-title">Utrum veritas prius dicatur de re quam de mente</head>
<p>Videtur quod veritas prius sit in rebus, quia causa prior est effectu.</p>
<p>Sed contra, Valerianus ait: veritas est concordia mentis cum re.</p>
<p>Respondeo dicendum quod sicut sanum dicitur prius de animali quam de medicina, ita verum prius de eo in quo ratio ejus perficitur. Perficitur autem in intellectu, quando judicat et conformitas ejus ad rem cognoscitur. Unde lapis non dicitur verus nisi quia conformitas ejus est in aliquo intellectu, et intellectus inde verum concipit.</p>
</div>
<div xml:id="pc-l1d2q1-a4">
<head>Articulus 4</head>
<head type="question-title">Utrum sancti videant Deum per essentiam</head>
<p>Videtur quod visio divinae essentiae sit impossibilis, quia finiti ad infinitum nulla est proportio.</p>
<p>Sed contra, desiderium naturae non potest esse inane.</p>
<p>Respondeo dicendum quod qui videt effectum, cupit scire causam; nec quietat desiderium nisi ipsa visio causae primae. Cum ergo beatitudo sit ultimus finis et bonum perfectum, oportet quod sancti Deum videant, non tamen comprehendant. Haec visio est tota eorum beatitudo, et ultra eam nullus finis quaeritur.</p>
</div>
</div>
</body>
</text>
</TEI>
