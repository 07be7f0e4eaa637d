package app.thinnai

import android.Manifest
import android.os.Build
import android.text.SpannableString
import android.text.style.LocaleSpan
import androidx.activity.ComponentActivity
import androidx.activity.result.contract.ActivityResultContracts
import app.thinnai.speech.offerToInstallVoice
import app.thinnai.ui.Phone
import app.thinnai.ui.attempt
import app.thinnai.view.Cue
import app.thinnai.view.Effect
import app.thinnai.view.Input
import app.thinnai.view.ShellInput
import java.io.File
import java.util.Locale

/** Hands each effect to the part of the phone that carries it out. Create it before the Activity starts. */
internal class AndroidPhone(private val activity: ComponentActivity, private val model: AppModel) : Phone {
    val sharing = Sharing(activity, model.scheduler, model.shell::send)
    val screen = ScreenAwake(activity.window, model.scheduler)
    private val microphone = Microphone(activity, model.scheduler, model.shell::tell)
    private val saving = Saving(activity, model.scheduler) { model.shell.tell(ShellInput(Input.Wake, fileSaved = it)) }
    private val haptics = Haptics(activity.window.decorView, model.soundThread)

    // Whatever the answer, the games are still checked.
    private val leaveToNotify = activity.registerForActivityResult(ActivityResultContracts.RequestPermission()) {}

    override fun play(cue: Cue) = play(cue, 0)

    override fun play(cue: Cue, take: Int) {
        screen.extend()
        if (cue.sound) model.sounds.play(cue.kind, take)
        if (cue.haptic) haptics.play(cue.kind)
    }

    // A phone may lack the app that an effect asks for, or the room for a file.
    override fun perform(effect: Effect) {
        attempt {
            when (effect) {
                Effect.Hush -> hush()
                is Effect.Announce -> announce(effect.text)
                is Effect.PrepareSpeech -> model.speech.prepare(effect.language, effect.phrases)
                is Effect.Speak -> model.speech.speak(effect.language, effect.text)
                is Effect.PlayVoice -> model.speech.play(File(effect.path))
                Effect.InstallVoice -> offerToInstallVoice(activity)
                is Effect.Record -> microphone.record(effect.ms.toInt())
                is Effect.SetLanguage -> if (Build.VERSION.SDK_INT >= 33) AppLanguage.set(activity, effect.language)
                is Effect.ShareText -> sharing.shareText(effect.text)
                is Effect.ShareFile -> sharing.shareFile(File(effect.path), effect.mimeType)
                is Effect.SharePicture -> sharing.sharePicture(effect.name, effect.illustration, language)
                is Effect.CopyText -> sharing.copy(effect.text)
                Effect.Paste -> sharing.paste()
                Effect.PickFile -> sharing.pickFile()
            }
        }
    }

    override fun saveFile(path: String) = saving.save(File(path))

    override fun askToNotify() {
        if (Build.VERSION.SDK_INT >= 33) leaveToNotify.launch(Manifest.permission.POST_NOTIFICATIONS)
    }

    override fun stopRecording() = microphone.stop()

    override fun fetchSpeech(language: String, text: String) = model.speech.fetch(language, text) { wav ->
        model.scheduler.soon { model.shell.tell(ShellInput(Input.Wake, fetchedSpeech = wav)) }
    }

    fun hush() {
        model.sounds.stop()
        model.speech.stop()
        haptics.stop()
    }

    private val language get() = model.shell.shown?.screen?.language ?: "en"

    // A live region, the suggested replacement, would swallow a summary that repeats the one before.
    @Suppress("DEPRECATION")
    private fun announce(text: String) {
        screen.extend()
        val spoken = SpannableString(text).apply { setSpan(LocaleSpan(Locale.forLanguageTag(language)), 0, length, 0) }
        activity.window.decorView.announceForAccessibility(spoken)
    }
}
