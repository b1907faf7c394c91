<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>Liber 2, Distinctio 1</title><author>Model-written</author></titleStmt></fileDesc></teiHeader>
<text xml:lang="la"><body><div xml:id="pm-l2d1">
<p>Post haec de libero arbitrio videndum est. Scriptum est enim: <quote source="#pa-l2-p1">Voluntas est pes animae, quo ad amata currit et a molestis refugit.</quote> Et paulo post: <quote source="#pa-l2-p1">non catenis cogitur, non auro emitur, sed sola specie boni trahitur.</quote> Ecce habes quod necessitas eam non premit.</p>
</div></body></text>
</TEI>
