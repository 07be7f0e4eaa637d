house-title = வீட்டு விதிகள்
house-usual = வழக்கமான விதிகள்
house-named = மற்ற வீடுகளில் ஆடும் முறைகள்
house-ask = உங்கள் வீட்டில் எப்படி ஆடுவீர்கள்?
house-none = வீட்டுக்கு வீடு ஆட்டம் மாறும். ஒரு விளையாட்டைத் தேர்ந்தெடுத்து, நீங்கள் ஆடும் விதத்தைத் திண்ணைக்குச் சொல்லுங்கள்.
house-code = மற்றவர் தந்த குறியீடு
house-paste = ஒட்டு
house-read = குறியீட்டைப் படி
house-edit = மாற்று
house-share = பகிர்
house-delete = நீக்கு
house-deleted = “{ $name }” நீக்கப்பட்டது.
house-undo = மீட்டெடு
house-known-small-children = சின்னக் குழந்தைகளுக்கு
house-known-fifty-seeds = மொத்தம் ஐம்பது முத்துகள்
house-known-widely-played = ஒரே முறையில் பல தாண்டல்கள்
house-known-parallel-tracks = ஒரே திசைப் பாதைகள்
house-known-seven-pits = ஏழு குழி
house-known-twelve-seeds = பன்னிரண்டு முத்து
house-known-pasu-pandi = பசுப் பாண்டி, கடைசி வரை
house-known-small-kasi = சின்னக் காசி
house-known-saada = சாதா
house-known-daadi-diagonals = சாய்வுக் கோடுகளுடன் தாடி
house-known-ashta-chamma = அஷ்டா சம்மா
house-known-small-thayam = சின்னத் தாயம்
house-known-thayam-six = ஆறு காய்த் தாயம்
house-known-youngest = { house-known-small-children }
house-known-quick = சீக்கிர ஆட்டம்
house-minutes = சுமார் { $minutes } நிமிடம்
house-long = இது நீண்ட ஆட்டம்: வழக்கமாகச் சுமார் { $minutes } நிமிடம் ஆகும். நிறுத்திவிட்டு வேறொரு நாள் தொடரலாம்.

house-question = கேள்வி { $number } / { $count }
house-film = இந்த விதிப்படி ஆடிக் காட்டும் பலகை
house-done = முடிந்தது
house-change = { $rule }: { $value }
house-more = மேலும் விதிகள்
house-name = இந்த விதிகளுக்குப் பெயரிடுங்கள்
house-our = நம் வீட்டு { $game }
house-name-long = பெயரில் { $limit } எழுத்துகள் வரை இருக்கலாம்.
house-keep = இந்த விதிகளைச் சேமி
house-kept = “{ $name }” சேமிக்கப்பட்டது.
house-begun = ஏற்கெனவே தொடங்கிய ஆட்டங்களின் விதிகள் மாறாது.

house-fair = இது நியாயமா?
house-fair-playing = கணினியே இரு பக்கமும் ஆடிப் பார்க்கிறது…
house-fair-stop = நிறுத்து
house-fair-played = { $count ->
    [one] கணினியும் கணினியும் { $count } ஆட்டம் ஆடின.
   *[other] கணினியும் கணினியும் { $count } ஆட்டங்கள் ஆடின.
}
house-fair-share = { $side }: { $percent }%
house-side-place = { $place ->
    [1] முதலில் ஆடுபவர்
    [2] இரண்டாவது ஆடுபவர்
    [3] மூன்றாவது ஆடுபவர்
   *[4] நான்காவது ஆடுபவர்
}
house-side-draws = சமன்
house-fair-length = { $count ->
    [one] ஓர் ஆட்டம் பொதுவாக { $count } முறையில் முடியும்.
   *[other] ஓர் ஆட்டம் பொதுவாகச் சுமார் { $count } முறைகளில் முடியும்.
}
house-fair-even = எல்லாத் தரப்புக்கும் நியாயமான வாய்ப்பு உண்டு.
house-fair-uneven = இந்த விதிகள் ஒரு தரப்புக்குச் சாதகமாக உள்ளன.
house-fair-drawn = பெரும்பாலான ஆட்டங்கள் சமனில் முடிகின்றன.
house-fair-help-goats = ஆடுகளுக்கு உதவ, இன்னும் ஆடுகளைச் சேருங்கள் அல்லது புலிகள் வெட்ட வேண்டிய எண்ணிக்கையைக் கூட்டுங்கள்.
house-fair-help-tigers = புலிகளுக்கு உதவ, ஆடுகளையோ புலிகள் வெட்ட வேண்டிய எண்ணிக்கையையோ குறையுங்கள்.
house-unanswered = கவனம்: மற்றவருக்கு முறை வரும் முன்பே, முதலில் ஆடுபவர் சுற்றை வென்றுவிடலாம்.

house-qr = இன்னொரு போனின் கேமராவை இங்கே காட்டுங்கள். அதில் திண்ணை இருந்தால் போதும், இணையம் தேவையில்லை.
house-send = அனுப்பு
house-copy = குறியீட்டை நகலெடு
house-copied = நகலெடுத்தாயிற்று.
house-message-to-paste =
    திண்ணை செயலியில் ஆட, எங்கள் வீட்டு { $game } விதிகள். இந்தச் செய்தியை முழுதாக நகலெடுத்து, திண்ணையில் “{ house-title }” திறந்து, “{ house-paste }” அழுத்துங்கள்.
    { $link }
    அல்லது இந்தக் குறியீட்டை டைப் செய்யுங்கள்: { $code }
house-message =
    திண்ணை செயலியில் ஆட, எங்கள் வீட்டு { $game } விதிகள்: { $link }
    அல்லது இந்தக் குறியீட்டை டைப் செய்யுங்கள்: { $code }
house-received = { $game }: வீட்டு விதிகள்
house-code-missing = அதில் வீட்டு விதிக் குறியீடு இல்லை. குறியீடு THN என்று தொடங்கும்.
house-code-mistyped = குறியீடு தவறாகவோ அரைகுறையாகவோ உள்ளது. சரிபாருங்கள், அல்லது மீண்டும் கேட்டு வாங்குங்கள்.
house-code-newer = இந்தக் குறியீட்டுக்குத் திண்ணையின் புதிய பதிப்பு தேவை.
house-code-impossible = அந்தக் குறியீட்டில் சேர்த்து ஆட முடியாத இரு விதிகள் உள்ளன: “{ $rule }”, “{ $other }”.
house-code-long = இந்தச் செய்தி மிக நீளம். குறியீட்டை மட்டும் ஒட்டுங்கள்.
