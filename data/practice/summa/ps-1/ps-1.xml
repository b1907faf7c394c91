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
<div xml:id="ps-1">
<head>Quaestio 1</head>
<div xml:id="ps-1-a1">
<head>Articulus 1</head>
<head type="question-title">Utrum Deus sit aeternus</head>
<p>Videtur quod Deus non sit aeternus. Aeternitas enim est mensura durationis; Deo autem nulla mensura convenit.</p>
<p>Sed contra est quod dicit Honoratus: aeternitas nec heri novit nec cras exspectat.</p>
<p>Respondeo dicendum quod tempus sequitur motum, in quo est prius et posterius. Deus autem est immutabilis, et ideo in eo nulla est successio. Quia igitur aeternitas est tota simul, successio vero pertinet ad tempus, solus ille qui est immutabilis proprie est aeternus.</p>
</div>
<div xml:id="ps-1-a2">
<head>Articulus 2</head>
<head type="question-title">Utrum angelus habeat corpus</head>
<p>Videtur quod angelus habeat corpus. Omnis enim creatura ex materia et forma componitur; angelus autem est creatura.</p>
<p>Sed contra est quod angeli in Scriptura spiritus dicuntur.</p>
<p>Respondeo dicendum quod perfectio universi requirit ut sit aliqua substantia incorporea. Talis autem substantia est angelus, in quo est forma sine materia. Unde angeli, quando hominibus apparent, corpus ex aere assumunt, non propter se, sed propter nos; natura enim eorum manet incorporea.</p>
</div>
<div xml:id="ps-1-a3">
<head>Articulus 3</head>
<head type="question-title">Utrum veritas sit in intellectu</head>
<p>Videtur quod veritas non sit in intellectu, sed in rebus. Dicimus enim aurum verum, etiam si nemo illud cognoscat.</p>
<p>Sed contra est quod dicit Valerianus: veritas est concordia mentis cum re.</p>
<p>Respondeo dicendum quod verum nominat id in quod tendit intellectus. Cum autem intellectus judicat rem esse sicut est, tunc est conformitas inter utrumque. Haec igitur conformitas est veritas, quae primo est in intellectu, secundario vero in rebus.</p>
</div>
</div>
</body>
</text>
</TEI>
