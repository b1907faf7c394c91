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
<div xml:id="ps-4">
<head>Quaestio 1</head>
<div xml:id="ps-4-a1">
<head>Articulus 1</head>
<head type="question-title">Utrum beatitudo consistat in divitiis</head>
<p>Videtur quod beatitudo consistat in divitiis. Omnes enim pecuniam quaerunt, quasi in ea sit ultimus finis.</p>
<p>Sed contra est quod dicit Honoratus: arca impletur, et cor vacuum manet.</p>
<p>Respondeo dicendum quod beatitudo est bonum perfectum, quod totum desiderium quietat. Pecuniam autem propter aliud quaerimus; unde ultimus finis non est in divitiis nec in honoribus. Sola visio divinae essentiae desiderium hominis implet, et haec visio est beatitudo.</p>
</div>
<div xml:id="ps-4-a2">
<head>Articulus 2</head>
<head type="question-title">Utrum voluntas possit cogi</head>
<p>Videtur quod voluntas possit cogi. Quod enim est potentius, potest violentiam inferre; multa autem sunt homine potentiora.</p>
<p>Sed contra est quod voluntarium est a principio intrinseco.</p>
<p>Respondeo dicendum quod duplex est actus, scilicet elicitus et imperatus. Actus imperatus potest pati violentiam, ut cum membra ligantur. Sed actus elicitus, qui est ipsum velle, est inclinatio a principio intrinseco; unde voluntas cogi non potest, quia coactio tollit voluntarium.</p>
</div>
<div xml:id="ps-4-a3">
<head>Articulus 3</head>
<head type="question-title">Utrum timor sit de malo futuro</head>
<p>Videtur quod timor non sit de malo futuro. Quod enim nondum est, non potest movere appetitum.</p>
<p>Sed contra est quod dicit Valerianus: timor ante vulnus dolet.</p>
<p>Respondeo dicendum quod timor est fuga periculi imminentis, cui difficile resistitur. Est autem timor servilis, quo quis poenam fugit, et filialis, quo quis patrem offendere veretur. Uterque respicit futurum; sed servilis poenam magis quam culpam considerat, filialis vero separationem ab amato.</p>
</div>
</div>
</body>
</text>
</TEI>
