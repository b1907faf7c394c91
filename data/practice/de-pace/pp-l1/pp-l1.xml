<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>Liber 1</title><author>Model-written</author></titleStmt></fileDesc></teiHeader>
<text xml:lang="la"><body><div xml:id="pp-l1">
<p>Civitas non muris sed moribus stat, et citius discordia civium quam ariete hostium cadit. Lex autem sine iustitia gladius est in manu furiosi.</p>
<p>Rex bonus pastori similis oves tondet, non deglubit, et noctu vigilat ut grex securus dormiat.</p>
</div></body></text>
</TEI>
