package app.thinnai.speech

import android.app.Activity
import android.content.Context
import android.content.Intent
import android.provider.Settings
import android.speech.tts.TextToSpeech
import android.speech.tts.Voice
import app.thinnai.ui.attempt
import java.util.Locale

/** The same as in res/xml/locales.xml. */
private val LANGUAGES = listOf("en", "ta", "kn", "te", "ml", "hi")

/** It has the most Indian languages. A maker's own engine has few, and may refuse other makers' apps. */
private const val GOOGLE = "com.google.android.tts"

/** The installed engines' packages: Google's, then the one chosen in the system's settings, then the rest. */
internal fun engineNames(context: Context): List<String> {
    val chosen = Settings.Secure.getString(context.contentResolver, Settings.Secure.TTS_DEFAULT_SYNTH)
    val services = context.packageManager.queryIntentServices(Intent(TextToSpeech.Engine.INTENT_ACTION_TTS_SERVICE), 0)
    return services.map { it.serviceInfo.packageName }.distinct()
        .sortedWith(compareBy({ it != GOOGLE }, { it != chosen }))
}

/** The speed and pitch chosen in the system's settings, which every engine follows. */
internal fun mannerOfSpeech(context: Context): List<String?> =
    listOf(Settings.Secure.TTS_DEFAULT_RATE, Settings.Secure.TTS_DEFAULT_PITCH)
        .map { Settings.Secure.getString(context.contentResolver, it) }

/** For each language that has one, an installed voice that needs no network, from India if possible. */
internal fun bestOffline(voices: Set<Voice>): Map<String, Voice> = best(
    voices.filter {
        !it.isNetworkConnectionRequired && TextToSpeech.Engine.KEY_FEATURE_NOT_INSTALLED !in it.features.orEmpty()
    },
)

/** The same of those that need the network. An engine may call them not installed, and speak with them anyway. */
internal fun bestOnline(voices: Set<Voice>): Map<String, Voice> = best(voices.filter { it.isNetworkConnectionRequired })

private fun best(voices: List<Voice>): Map<String, Voice> {
    val preference = compareBy<Voice>({ it.locale.country in setOf("IN", "IND") }, { it.quality }, { it.name })
    return LANGUAGES.mapNotNull { language ->
        // Some engines name languages in three letters.
        val names = setOf(language, Locale.forLanguageTag(language).isO3Language)
        voices.filter { it.locale?.language in names }.maxWithOrNull(preference)?.let { language to it }
    }.toMap()
}

/** Opens the first page that this phone has for installing a voice. */
internal fun offerToInstallVoice(activity: Activity) {
    val install = Intent(TextToSpeech.Engine.ACTION_INSTALL_TTS_DATA)
    attempt { activity.startActivity(Intent(install).setPackage(GOOGLE)) }
        ?: attempt { activity.startActivity(install) }
        ?: activity.startActivity(Intent(Settings.ACTION_ACCESSIBILITY_SETTINGS))
}
