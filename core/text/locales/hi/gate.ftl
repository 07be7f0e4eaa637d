## The gate that only a grown-up gets through

gate-title = बड़ों के लिए
gate-ask = आगे जाने के लिए इन दो संख्याओं के अंक दबाइए।
gate-wrong = यह सही नहीं था। इन दो संख्याओं के अंक दबाइए।
gate-rub-out = मिटाएँ
gate-go-on = आगे चलें
