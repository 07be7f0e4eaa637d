## The gate that only a grown-up gets through

gate-title = മുതിർന്നവർക്ക്
gate-ask = തുടരാൻ, ഈ രണ്ട് സംഖ്യകളുടെ അക്കങ്ങൾ തൊടുക.
gate-wrong = അത് ശരിയല്ല. ഈ രണ്ട് സംഖ്യകളുടെ അക്കങ്ങൾ തൊടുക.
gate-rub-out = മായ്ക്കുക
gate-go-on = തുടരുക
