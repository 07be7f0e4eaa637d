package app.thinnai.smoke;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import android.graphics.Bitmap;
import java.io.File;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Logger;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.annotation.Config;
import org.robolectric.annotation.GraphicsMode;

/** In Java, so that the only Kotlin that runs is what shrinking left in the APK. */
@RunWith(RobolectricTestRunner.class)
@Config(sdk = 36, qualifiers = "w360dp-h1200dp-port-mdpi")
@GraphicsMode(GraphicsMode.Mode.NATIVE)
public class SmokeTest {
    private final Logger log = Logger.getLogger("thinnai");
    private final List<Throwable> failures = new CopyOnWriteArrayList<>();

    @Test
    public void theReleaseLaunchesPlaysPaintsAndSaves() throws Exception {
        // The app logs a failure and carries on, and a thread may die unseen.
        log.setFilter(record -> failures.add(record.getThrown()));
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> failures.add(failure));

        ShippedApp app = new ShippedApp();
        app.tap("English");
        app.tap("Pallanguzhi");
        app.tap("Start");
        app.tap("Your pit 1: .*");
        app.tap("Your pit 2: .*");
        app.find("Your pit 1: 0 seeds");
        assertTrue("the board is painted", colours(app.paint()) > 100);

        app.controller.pause().stop();
        File[] saves = new File(app.controller.get().getFilesDir(), "games").listFiles();
        assertEquals(1, saves.length);
        assertTrue(new String(Files.readAllBytes(saves[0].toPath())).contains("\"a1\""));
        assertEquals(List.of(), failures);
    }

    private static long colours(Bitmap picture) {
        int[] pixels = new int[picture.getWidth() * picture.getHeight()];
        picture.getPixels(pixels, 0, picture.getWidth(), 0, 0, picture.getWidth(), picture.getHeight());
        return Arrays.stream(pixels).distinct().count();
    }
}
