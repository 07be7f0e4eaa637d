import com.android.build.api.artifact.SingleArtifact
import org.codehaus.mojo.animal_sniffer.SignatureChecker
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger
import java.time.Instant

buildscript {
    repositories.mavenCentral()
    dependencies { classpath(libs.animal.sniffer) }
}

plugins {
    alias(libs.plugins.android.application)
    alias(libs.plugins.kotlin.compose)
}

val checkout: File = rootDir.parentFile

fun outputOf(vararg command: String): Provider<String> = providers
    .exec {
        workingDir(checkout)
        commandLine(*command)
    }.standardOutput.asText
    .map(String::trim)

fun environment(name: String): String? = providers.environmentVariable(name).orNull?.ifEmpty { null }

fun required(name: String): String = environment(name) ?: error("THINNAI_KEYSTORE is set, so $name must be set too")

// Given by `cargo xtask`, or asked of it: they depend on this machine.
val abis = providers.gradleProperty("thinnai.abis").orElse(outputOf("cargo", "xtask", "step", "abis")).get().split(",")

val site = environment("THINNAI_SITE")
require(site == null || site.matches(Regex("[a-z0-9-]+(\\.[a-z0-9-]+)+"))) {
    "THINNAI_SITE is \"$site\", and should be a host alone, in small letters, like thinnai.example"
}

val lastCommitTime = if (checkout.resolve(".git").exists()) {
    outputOf("git", "log", "-1", "--no-show-signature", "--format=%ct").map(String::toLong)
} else {
    provider { Instant.now().epochSecond }
}
val givenVersionCode = providers.gradleProperty("thinnai.versionCode").map(String::toInt)

// Seconds from the start of 2025 rise even across rebases and shallow clones.
val releaseVersionCode = givenVersionCode.orElse(lastCommitTime.map { (it - 1_735_689_600).toInt().coerceAtLeast(1) })

android {
    namespace = "app.thinnai"
    compileSdk = libs.versions.sdk.target.get().toInt()

    defaultConfig {
        applicationId = "app.thinnai"
        minSdk = libs.versions.sdk.min.get().toInt()
        targetSdk = libs.versions.sdk.target.get().toInt()
        versionCode = givenVersionCode.getOrElse(1)
        versionName = checkout.resolve("Cargo.toml").readLines().first { it.startsWith("version = ") }.split('"')[1]
        // JNA ships more ABIs than the Rust is built for; on those the app would install and then crash.
        // Lint cannot see into this list, which has x86_64 wherever there is an NDK.
        //noinspection ChromeOsAbiSupport
        ndk.abiFilters += abis
        resValue("string", "site", site.orEmpty())
        manifestPlaceholders["site"] = site.orEmpty()
    }
    buildFeatures.resValues = true

    val ownersKey =
        environment("THINNAI_KEYSTORE")?.let { keystore ->
            signingConfigs.create("owner") {
                storeFile = checkout.resolve(keystore)
                storePassword = required("THINNAI_KEYSTORE_PASSWORD")
                keyAlias = required("THINNAI_KEY_ALIAS")
                keyPassword = environment("THINNAI_KEY_PASSWORD") ?: storePassword
            }
        }

    val isUnsigned = providers.gradleProperty("thinnai.unsigned").isPresent
    val releaseKey = if (isUnsigned) null else ownersKey ?: signingConfigs["debug"]

    buildTypes.getByName("release") {
        isMinifyEnabled = true
        isShrinkResources = true
        proguardFiles(getDefaultProguardFile("proguard-android-optimize.txt"), "proguard-rules.pro")
        signingConfig = releaseKey
    }

    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_17
        targetCompatibility = JavaVersion.VERSION_17
    }

    sourceSets["main"].jniLibs.directories += checkout.resolve("target/android/jniLibs").path
    // Rust strips its own library, and JNA's comes stripped.
    packaging.jniLibs.keepDebugSymbols += "**/*.so"
    // Three copies of the Rust library fit under the APK's limit of 10 MB only when compressed.
    packaging.jniLibs.useLegacyPackaging = abis.size > 1
    androidResources.localeFilters += listOf("en", "ta", "kn", "te", "ml", "hi")
    // The language is chosen inside the app, so every phone needs all six.
    bundle.language.enableSplit = false
    dependenciesInfo.includeInApk = false

    lint {
        warningsAsErrors = true
        // These ask the network whether something newer exists, so they would fail with no change here.
        disable += listOf("AndroidGradlePluginVersion", "GradleDependency", "NewerVersionAvailable", "OldTargetApi")
        checkReleaseBuilds = false
        textReport = true
    }

    testOptions.unitTests.isIncludeAndroidResources = true
}

androidComponents.onVariants { variant ->
    if (site != null) variant.sources.manifests.addStaticManifestFile("src/site/AndroidManifest.xml")
}

val releaseApk = configurations.consumable("releaseApk")

// Only a release follows the commit, so that committing does not rebuild the debug app and rerun its tests.
androidComponents.onVariants(androidComponents.selector().withBuildType("release")) { release ->
    release.outputs.single().versionCode = releaseVersionCode
    artifacts.add(releaseApk.name, release.artifacts.get(SingleArtifact.APK))
}

tasks.register("versionCode") {
    description = "Prints the version code of a release built now."
    val code = releaseVersionCode
    doLast { println("Version code ${code.get()}") }
}

kotlin.compilerOptions.allWarningsAsErrors = true

val api26 by configurations.creating { isTransitive = false }

dependencies {
    implementation(project(":ui"))
    implementation(libs.activity.compose)
    implementation(variantOf(libs.jna) { artifactType("aar") })

    testImplementation(libs.jna)
    testImplementation(libs.junit)
    testImplementation(libs.robolectric)

    api26(variantOf(libs.api26.signature) { artifactType("signature") })
}

val rustLibraries by tasks.registering(Exec::class) {
    description = "Builds the Rust library for each of the phone's ABIs."
    workingDir(checkout)
    commandLine("cargo", "xtask", "step", "libraries")
}

tasks.named { it.endsWith("JniLibFolders") }.configureEach { dependsOn(rustLibraries) }

val terminal by tasks.registering(Exec::class) {
    description = "Builds the terminal and the relay's launcher, which are the other side of the linked tests."
    workingDir(checkout)
    commandLine("cargo", "xtask", "step", "terminal")
}

tasks.named { it == "testDebugUnitTest" }.configureEach { dependsOn(terminal) }

tasks.withType<Test>().configureEach {
    systemProperty("thinnai.programs", checkout.resolve("target/debug"))
    systemProperty("kotlinx.coroutines.debug", "off")
    val isOldest = name == "testOldestAndroid"
    systemProperty("robolectric.enabledSdks", (if (isOldest) libs.versions.sdk.min else libs.versions.sdk.target).get())
    // Native graphics abort when two versions of Android share a JVM, so the oldest has a run of its own.
    systemProperty("robolectric.graphicsMode", if (isOldest) "LEGACY" else "NATIVE")
    systemProperty("robolectric.pixelCopyRenderMode", "hardware")
    if (name != "screenshots") filter.excludeTestsMatching("*.Screenshots")
}

fun registerRobolectricRun(name: String, configure: Test.() -> Unit) = tasks.register<Test>(name) {
    val unitTests = tasks.getByName<Test>("testDebugUnitTest")
    testClassesDirs = unitTests.testClassesDirs
    classpath = unitTests.classpath
    inputs.files(tasks.named("packageDebugUnitTestForUnitTest"))
    configure()
}

registerRobolectricRun("testOldestAndroid") {
    description = "Runs the tests of what differs between versions of Android on the oldest one."
    val suites = listOf("NeverLoseAGameTest", "PhoneTest", "SavingTest", "SharingTest", "WindowTest")
    for (suite in suites) filter.includeTestsMatching("*.$suite")
}

registerRobolectricRun("screenshots") {
    description = "Writes every screen to target/screenshots/android."
    filter.includeTestsMatching("*.Screenshots")
    systemProperty("thinnai.screenshots", checkout.resolve("target/screenshots/android"))
    doNotTrackState("The pictures are written afresh each time")
}

// Lint's own check of API levels passes everything when the SDK is a stand-in.
tasks.register("checkApiLevel") {
    description = "Fails on any call that Android 8 lacks, unless it is marked @RequiresApi."
    val classes = files(
        tasks.named("compileDebugKotlin"),
        project(":ui").tasks.named("compileAndroidMain"),
        project(":bindings").tasks.named("compileKotlin"),
    ).asFileTree.matching {
        include("**/*.class")
        // UniFFI uses these only after finding that the phone has java.lang.ref.Cleaner.
        exclude("**/JavaLangRefClean*.class")
    }
    val signature: FileCollection = api26
    inputs.files(classes, signature)
    doLast {
        check(!classes.isEmpty) { "found no classes to check" }
        val insideTheApk = setOf("app.thinnai.*", "androidx.*", "kotlin.*", "kotlinx.*", "com.sun.jna.*")
        val checker = SignatureChecker(signature.singleFile.inputStream(), insideTheApk, PrintWriterLogger(System.err))
        checker.setAnnotationTypes(listOf("androidx.annotation.RequiresApi"))
        checker.setSourcePath(emptyList())
        classes.forEach(checker::process)
        check(!checker.isSignatureBroken) { "the calls above would crash on Android 8" }
    }
}

evaluationDependsOn(":ui")
evaluationDependsOn(":bindings")
