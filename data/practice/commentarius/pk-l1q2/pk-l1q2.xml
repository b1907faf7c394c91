<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>Liber 1, Quaestio 2</title><author>Model-written</author></titleStmt></fileDesc></teiHeader>
<text xml:lang="la"><body><div xml:id="pk-l1q2">
<p>Item hoc ipsum ostenditur per simile: <quote source="#pa-l1-p2">luccrna accensa lumen alteri dat nec suurn minuit, ita doctor scicntiam tradit discipulo</quote>; ergo spiritualia communicando crescunt. Praeterea <quote source="#pa-l1-p3">parvum cor maria et colles continet</quote>, ut ibidem innuitur.</p>
</div></body></text>
</TEI>
