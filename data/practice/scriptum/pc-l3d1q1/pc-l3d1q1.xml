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
<div xml:id="pc-l3d1q1">
<head>Quaestio 1</head>
<div xml:id="pc-l3d1q1-a1">
<head>Articulus 1</head>
<head type="question-title">Utrum spes sit virtus</head>
<p>Videtur quod spes non sit virtus, sed passio, quia est exspectatio quaedam.</p>
<p>Sed contra, desperatio est peccatum; ergo oppositum ejus est virtus.</p>
<p>Respondeo dicendum quod spes tendit in aliquid arduum, quod tamen possibile aestimatur. Vita autem aeterna est maxime arduum bonum, nec est nobis possibile nisi per auxilium divinum. Exspectatio igitur quae huic innititur cum fiducia est virtus theologica; et desperatio ei opponitur, quia auxilium oblatum recusat.</p>
</div>
<div xml:id="pc-l3d1q1-a2">
<head>Articulus 2</head>
<head type="question-title">Utrum timor maneat in patria</head>
<p>Videtur quod timor in patria non maneat, quia ibi nihil erit periculi.</p>
<p>Sed contra, reverentia Dei numquam cessat.</p>
<p>Respondeo dicendum quod secundum Valerianum timor ante vulnus dolet. Sed distinguendum est: nam servilis habet oculum ad poenam, filialis autem ad separationem a patre. Crescente caritate, servilis minuitur et filialis crescit. In patria ergo nullus poenam timebit, nec erit fuga alicujus mali; manebit tamen timor quantum ad actum reverentiae.</p>
</div>
<div xml:id="pc-l3d1q1-a3">
<head>Articulus 3</head>
<head type="question-title">Utrum fides sit de non visis</head>
<p>Videtur quod fides sit de visis, quia nemo assentit ei quod omnino ignorat.</p>
<p>Sed contra, quod videtur non creditur, sed scitur.</p>
<p>Respondeo dicendum quod credere est assentire propter auctoritatem dicentis. Fides igitur media est inter opinionem et scientiam: habet enim firmitatem, sed non habet evidentiam. Unde fides evacuabitur quando veniet visio, et interim credere oportet ea quae per auditum accipimus et ratione probare non possumus.</p>
</div>
<div xml:id="pc-l3d1q1-a4">
<head>Articulus 4</head>
<head type="question-title">Utrum in Christo fuerit ira</head>
<p>Videtur quod in Christo non fuerit ira, quia mansuetus injuriam patienter sustinet.</p>
<p>Sed contra, zelus domus Dei in eo fuit.</p>
<p>Respondeo dicendum quod ira est materialiter accensio sanguinis circa cor, formaliter autem appetitus vindictae. Qui ergo irascitur contra ordinem rationis, peccat; qui vero propter injuriam Dei irascitur et modum vindictae servat, laudatur. Talis ira in Christo fuit, sine odio et sine perturbatione, quia judicium rationis non praeveniebat.</p>
</div>
</div>
</body>
</text>
</TEI>
