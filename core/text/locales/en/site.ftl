## The web site that links lead to

site-about = South India’s traditional board games, by your family’s own rules.
site-sent = Someone has sent you their house rules.
site-open = Open in Thinnai
site-paste = If nothing opens, install Thinnai. Then copy this code, go to “{ house-title }” and press “{ house-paste }”.
site-get = Get Thinnai
site-invited = Someone has invited you to a game.
site-type-code = If nothing opens, install Thinnai. Then tap “{ link-join }” and type this code.
