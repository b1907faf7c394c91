<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>Liber 2</title><author>Model-written</author></titleStmt></fileDesc></teiHeader>
<text xml:lang="la"><body><div xml:id="pa-l2">
<p>Voluntas est pes animae, quo ad amata currit et a molestis refugit, etiam corpore quiescente. Non cogitur catenis, non emitur auro, sed sola boni specie trahitur.</p>
<p>Qui duo contraria simul appetit, similis est nautae qui vela pandit et ancoram non solvit. Laborat multum, proficit nihil, et ventum accusat cum se ipsum accusare deberet.</p>
<p>Consuetudo primo filum est, deinde funis, postremo ferrum quod vix lima longi doloris rumpit.</p>
</div></body></text>
</TEI>
