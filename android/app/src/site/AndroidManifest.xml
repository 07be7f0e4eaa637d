<?xml version="1.0" encoding="utf-8"?>
<!-- Merged in only when THINNAI_SITE names the publisher's host. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <application>
        <activity
            android:name="app.thinnai.MainActivity"
            android:exported="true">
            <intent-filter android:autoVerify="true">
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="https" />
                <data android:host="${site}" />
                <data android:pathPrefix="/rules/" />
                <data android:pathPrefix="/join/" />
            </intent-filter>
        </activity>
    </application>
</manifest>
