<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>Liber 3</title><author>Model-written</author></titleStmt></fileDesc></teiHeader>
<text xml:lang="la"><body><div xml:id="pa-l3">
<p>Intellectus veritatem non fabricat sed invenit, sicut fossor aquam non creat sed aperit. Ideo duo homines idem verum vident, quamvis neuter alterius mentem videat.</p>
<p>Dubitatio ianua est sapientiae, sed stultus est qui in ianua lectum sternit. Quaerendum est ergo ut inveniamus, et inventis utendum ut melius quaeramus.</p>
</div></body></text>
</TEI>
