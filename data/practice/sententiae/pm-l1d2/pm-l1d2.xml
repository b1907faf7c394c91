<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>Liber 1, Distinctio 2</title><author>Model-written</author></titleStmt></fileDesc></teiHeader>
<text xml:lang="la"><body><div xml:id="pm-l1d2">
<p>Hic quaeritur an magister docendo aliquid perdat. Ad quod dicimus cum Honorato <quote source="#pa-l1-p2">lucernam accensam alteri lumen dare nec suum minuere, et doctorem scientiam discipulo tradere totamque sibi retinere.</quote> Unde patet responsio.</p>
<p>Alibi quoque legitur quod verba sonant et transeunt, sententia vero in corde audientis radices agit. Sed de hoc satis dictum sit.</p>
</div></body></text>
</TEI>
