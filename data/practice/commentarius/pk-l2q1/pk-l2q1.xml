<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>Liber 2, Quaestio 1</title><author>Model-written</author></titleStmt></fileDesc></teiHeader>
<text xml:lang="la"><body><div xml:id="pk-l2q1">
<p>Ad oppositum arguitur auctoritate: <quote source="#pa-l2-p2">qui duo contraria simul appetit, similis cst nautac qui vela pandit et anchoram non soluit</quote>. Et iterum <quote source="#pa-l3-p2">dubitatio est ianua sapicntiae, sed stultus qui in ianua lcctum sternit</quote>. Ex quibus colligitur conclusio principalis.</p>
</div></body></text>
</TEI>
