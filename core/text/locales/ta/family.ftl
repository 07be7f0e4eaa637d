people-title = குடும்பம்
people-add = ஒருவரைச் சேர்
people-edit = சுயவிவரம்
people-save = சேமி
people-app-language = செயலியில் உள்ளபடி
people-removed = { $name } நீக்கப்பட்டார். அவரது ஆட்டங்கள் அப்படியே இருக்கும்.
people-join = இவரும் அவரும் ஒருவரே…
people-join-about = { $name } யார்? இரு பெயர்களின் ஆட்டங்களும் சேர்த்துக் கணக்கிடப்படும்.
people-also = இவையும் இவர் கணக்கில்
people-separate = { $name }: தனியாகக் கணக்கிடு

portrait-elephant = யானை
portrait-peacock = மயில்
portrait-parrot = கிளி
portrait-tiger = புலி
portrait-cow = பசு
portrait-owl = ஆந்தை
portrait-fish = மீன்
portrait-butterfly = பட்டாம்பூச்சி
portrait-lotus = தாமரை
portrait-mango = மாம்பழம்
portrait-lamp = விளக்கு
portrait-sun = சூரியன்

stats-finished = { $count ->
    [one] { $count } ஆட்டம் முடிந்தது
   *[other] { $count } ஆட்டங்கள் முடிந்தன
}
stats-none = பெயர் கொடுத்து ஓர் ஆட்டத்தை ஆடி முடியுங்கள். ஒவ்வொருவரின் வெற்றிக் கணக்கும் இங்கே தெரியும்.
stats-wins-of = ஆடியது { $games }, வென்றது { $wins }
stats-today = இன்று: ஆடியது { $games }, வென்றது { $wins }
stats-rating = தரப்புள்ளி { $rating }
stats-about-rating = ஐந்து ஆட்டங்களுக்குப் பிறகு தரப்புள்ளி தெரியும். தரப்புள்ளி 1000-இல் தொடங்கும். ஜெயித்தால் கூடும், தோற்றால் குறையும். யாராவது யோசனை கேட்டாலோ நகர்வைத் திரும்பப் பெற்றாலோ மாறாது.
stats-computer = கணினி ({ $level })
stats-by-game = விளையாட்டு வாரியாக
stats-head-to-head = நேருக்கு நேர்
stats-played = ஆடியது
stats-won = வெற்றி
stats-lost = தோல்வி
stats-helped = உதவியுடன்

gathering-title = இன்றைய புள்ளிகள்
gathering-next = அடுத்து ஆடுவோர்
gathering-play = ஆட வாருங்கள்
gathering-who = யாரெல்லாம் வந்திருக்கிறார்கள்?

shelf-title = நம் ஆட்டங்கள்
shelf-unfinished = பாதியில் உள்ளவை
shelf-finished = முடிந்தவை
shelf-empty = இங்கே இன்னும் ஆட்டங்கள் இல்லை.
shelf-newer = புதியவை
shelf-older = பழையவை
shelf-just-now = சற்றுமுன்
shelf-hours-ago = { $count } மணி நேரம் முன்பு
shelf-days-ago = { $count ->
    [one] { $count } நாள் முன்பு
   *[other] { $count } நாட்கள் முன்பு
}
shelf-helped = யோசனை அல்லது திரும்பப் பெறுதலுடன்
shelf-share-picture = படத்தைப் பகிர்
shelf-share-file = ஆட்டத்தைப் பகிர்
shelf-cannot-share = கோப்பை உருவாக்க முடியவில்லை. போனில் இடம் இல்லாமல் இருக்கலாம்.
shelf-deleted = ஆட்டம் நீக்கப்பட்டது.

bin-title = நீக்கிய ஆட்டங்கள்
bin-about = ஓர் ஆட்டத்தை மீட்க அதைத் தொடுங்கள். கடைசியாக நீக்கிய { $games } ஆட்டங்கள் இங்கே இருக்கும்.
bin-empty = எல்லாவற்றையும் நிரந்தரமாக நீக்கு

replay-run = ஓடவிடு
replay-pause = நிறுத்து

backup-title = பேக்கப்
backup-about = உங்கள் ஆட்டங்கள், ஆடுபவர்கள், விதிகள், அமைப்புகள் எல்லாம் ஒரே கோப்பில். அதைப் பத்திரமாக வையுங்கள், அல்லது புதிய போனுக்கு அனுப்புங்கள்.
backup-voices = பதிவுசெய்த குரல்களையும் சேர்
backup-make = பேக்கப் எடு
backup-about-restoring = பேக்கப்பையோ பகிர்ந்த ஆட்டத்தையோ திறந்தால், இங்கே உள்ளவற்றோடு அது சேரும். எதுவும் அழியாது.
backup-restore = கோப்பைத் திற
backup-working = ஒரு நொடி…
backup-no-room = போனில் இடம் இல்லை. கொஞ்சம் இடம் காலி செய்துவிட்டு, பேக்கப்பை மீண்டும் திறந்து பாருங்கள்.
backup-restored = { $count ->
    [0] மீட்டாயிற்று. எல்லா ஆட்டங்களும் ஏற்கெனவே இங்கே இருந்தன.
    [one] மீட்டாயிற்று. { $count } ஆட்டம் சேர்ந்தது.
   *[other] மீட்டாயிற்று. { $count } ஆட்டங்கள் சேர்ந்தன.
}

dice-title = கட்டையும் சோழியும்
dice-about = உங்கள் சொந்தப் பலகையில் ஆடுவதற்கு.
tally-title = இதுவரை விழுந்தவை
tally-fair = இயல்பான வாய்ப்பு: { $percent }%
tally-seat = { $name }: { $count } ({ $percent }%)

about-title = திண்ணை பற்றி
about-name = வீட்டு வாசலில் குடும்பமே கூடி உட்கார்ந்து விளையாடும் இடம்தான் திண்ணை.
about-privacy = தனியுரிமை
about-privacy-text = விளம்பரம் இல்லை, கணக்கு இல்லை, கண்காணிப்பு இல்லை. நீங்களாகப் பகிராதவரை அல்லது மற்ற போன்களுடன் ஆடாதவரை, உங்கள் ஆட்டங்களும் பெயர்களும் இந்தப் போனிலும், போனின் பேக்கப்பைப் பயன்படுத்தினால் அதிலும் மட்டுமே இருக்கும்.
about-translations = மொழிபெயர்ப்புகளை ஒரு செயற்கை நுண்ணறிவு மொழி மாதிரி எழுதியது; பிழைகள் இருக்கலாம். திருத்தம் சொல்ல, திண்ணையைப் பெற்ற பக்கத்தில் உள்ள முகவரிக்கு எழுதுங்கள்.
about-licences = பிறர் படைப்புகளின் உரிமங்கள்
about-version = பதிப்பு { $version }. MIT அல்லது Apache 2.0 உரிமத்தில் கிடைக்கும் கட்டற்ற மென்பொருள்.
