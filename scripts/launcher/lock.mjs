import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const POLL_MS = 250;
/** A lock is empty for an instant after it is made. */
const UNSIGNED_MS = 5000;

/**
 * Runs `install` while no other launcher is installing into `folder`. It must first look whether one just has.
 * @template Result
 * @param {string} folder
 * @param {() => Result} install
 * @returns {Result}
 */
export function withLock(folder, install) {
  const lock = `${folder}.lock`;
  let hasSaid = false;
  while (!take(lock)) {
    if (isAbandoned(lock)) rmSync(lock, { force: true });
    else {
      if (!hasSaid)
        console.error(`Waiting for another Casebook to set up. If none is running, delete ${lock}.`);
      hasSaid = true;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
    }
  }
  const release = () => {
    if (holderOf(lock) === process.pid) rmSync(lock);
  };
  // A failed install ends the process, which skips `finally`.
  process.once('exit', release);
  try {
    return install();
  } finally {
    release();
  }
}

/**
 * @param {string} lock
 * @returns {boolean} False if it is held. Where it cannot be written, the install says what is wrong.
 */
function take(lock) {
  try {
    mkdirSync(path.dirname(lock), { recursive: true });
    writeFileSync(lock, String(process.pid), { flag: 'wx' });
    return true;
  } catch (fault) {
    const { code, syscall } = /** @type {NodeJS.ErrnoException} */ (fault);
    return code !== 'EEXIST' || syscall !== 'open';
  }
}

/**
 * @param {string} lock
 * @returns {number} The id of the process that holds it, or 0.
 */
function holderOf(lock) {
  try {
    return Number(readFileSync(lock, 'utf8')) || 0;
  } catch {
    return 0;
  }
}

/**
 * @param {string} lock
 * @returns {boolean}
 */
function isAbandoned(lock) {
  const holder = holderOf(lock);
  if (!holder)
    return Date.now() - (statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Infinity) > UNSIGNED_MS;
  try {
    // Signal 0 only asks whether it is there. In a container, this process may have the id that the last one had.
    return process.kill(holder, 0) && holder === process.pid;
  } catch (fault) {
    return /** @type {NodeJS.ErrnoException} */ (fault).code === 'ESRCH';
  }
}
