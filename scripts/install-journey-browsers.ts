// Makes sure that the journey has WebKit, Firefox and their drivers.
import { aptInstall, canUseApt, run } from './install.ts';
import { GECKODRIVER_FOLDER, journeyPrograms } from './journey-programs.ts';

const PACKAGES = ['firefox-esr', 'webkit2gtk-driver', 'xvfb', 'fonts-liberation'];

const { firefox, geckodriver, WebKitWebDriver, Xvfb } = journeyPrograms();
if (!(firefox && WebKitWebDriver && Xvfb) && canUseApt) {
  console.log(`Installing Debian's ${PACKAGES.join(', ')}.`);
  aptInstall(PACKAGES);
}
if (!geckodriver) {
  console.log(`Installing geckodriver from conda-forge into ${GECKODRIVER_FOLDER}.`);
  run('micromamba', 'create', '-y', '-q', '-p', GECKODRIVER_FOLDER, '-c', 'conda-forge', 'geckodriver');
}

const missing = Object.entries(journeyPrograms()).flatMap(([name, file]) => (file ? [] : name));
if (missing.length > 0) {
  console.error(
    `The journey needs these programs on PATH, and could not install them: ${missing.join(', ')}.`,
  );
  console.error(
    `On Debian, run "sudo apt-get install ${PACKAGES.join(' ')}", and install geckodriver or micromamba.`,
  );
  process.exit(1);
}
