<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>Liber 2</title><author>Model-written</author></titleStmt></fileDesc></teiHeader>
<text xml:lang="la"><body><div xml:id="pp-l2">
<p>Pax vera non est silentium victorum sed concordia liberorum, ubi quisque suum habet et alienum non timet. Bellum vero etiam iustum lugendum est, quia victor quoque filios sepelit.</p>
<p>Mercator fidem vendere non debet, quam semel venditam nullo pretio redimet.</p>
</div></body></text>
</TEI>
