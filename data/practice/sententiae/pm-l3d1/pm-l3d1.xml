<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>Liber 3, Distinctio 1</title><author>Model-written</author></titleStmt></fileDesc></teiHeader>
<text xml:lang="la"><body><div xml:id="pm-l3d1">
<p>Nunc de cognitione superest dicere. <quote source="#pa-l3-p1">Intellectus enim veritatem non fabricat sed invenit, sicut fossor aquam non creat sed aperit</quote>, ut tradit Honoratus. Nec obstat quod interdum erramus.</p>
<p>De regimine autem populi sic docet: <quote source="#pp-l1-p1">Civitas non muris sed moribus stat, et citius discordia civium quam ariete hostium cadit.</quote> Item: pax vera non est silentium victorum sed concordia liberorum.</p>
</div></body></text>
</TEI>
