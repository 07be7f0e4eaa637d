package app.thinnai

import android.app.LocaleManager
import android.content.Context
import android.os.Build
import android.os.LocaleList
import android.provider.Settings
import android.view.accessibility.AccessibilityManager
import androidx.annotation.RequiresApi
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.platform.LocalConfiguration
import androidx.compose.ui.platform.LocalContext
import androidx.lifecycle.compose.LifecycleResumeEffect
import app.thinnai.view.ShellFacts

internal data class SystemSettings(
    val reducedMotion: Boolean,
    val screenReader: Boolean,
    val appLanguage: String?,
    val facts: ShellFacts,
)

/** Read again on each return to the app, and whenever a screen reader starts or stops. */
@Composable
internal fun rememberSystemSettings(): SystemSettings {
    val context = LocalContext.current
    val accessibility = context.getSystemService(AccessibilityManager::class.java)

    fun read() = SystemSettings(
        reducedMotion =
        Settings.Global.getFloat(context.contentResolver, Settings.Global.ANIMATOR_DURATION_SCALE, 1f) == 0f,
        screenReader = accessibility.isTouchExplorationEnabled,
        appLanguage = if (Build.VERSION.SDK_INT >= 33) AppLanguage.get(context) else null,
        facts = factsOf(context),
    )

    var settings by remember { mutableStateOf(read()) }
    LifecycleResumeEffect(LocalConfiguration.current.locales) {
        settings = read()
        val listener = AccessibilityManager.TouchExplorationStateChangeListener { settings = read() }
        accessibility.addTouchExplorationStateChangeListener(listener)
        onPauseOrDispose { accessibility.removeTouchExplorationStateChangeListener(listener) }
    }
    return settings
}

// The setting is deprecated for apps that would obey it themselves. This one only explains it, and has no other way.
@Suppress("DEPRECATION")
private fun factsOf(context: Context) = ShellFacts(
    model = "${Build.MANUFACTURER} ${Build.MODEL}, Android ${Build.VERSION.RELEASE}",
    savesFiles = true,
    followsMicrophone = true,
    guardsPresses = true,
    touchFeedbackOff = Settings.System.getInt(context.contentResolver, Settings.System.HAPTIC_FEEDBACK_ENABLED, 1) == 0,
    site = context.getString(R.string.site).ifEmpty { null },
)

/** The language that the system's settings hold for this app. */
@RequiresApi(33)
internal object AppLanguage {
    fun get(context: Context): String? =
        context.getSystemService(LocaleManager::class.java).applicationLocales[0]?.toLanguageTag()

    fun set(context: Context, language: String) {
        context.getSystemService(LocaleManager::class.java).applicationLocales = LocaleList.forLanguageTags(language)
    }
}
