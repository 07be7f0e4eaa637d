## The gate that only a grown-up gets through

gate-title = పెద్దవాళ్ల కోసం
gate-ask = ముందుకు వెళ్లాలంటే, ఈ రెండు సంఖ్యల అంకెలను నొక్కండి.
gate-wrong = అది సరికాదు. ఈ రెండు సంఖ్యల అంకెలను నొక్కండి.
gate-rub-out = చెరిపేయండి
gate-go-on = ముందుకు
