/** Ends a run with a count of the tests that lacked each capability, and `N passed, N failed`. */
export function totalsReporter() {
  let totals;

  return {
    start() {
      // On exit, because the default reporter redraws its progress bar until then.
      process.once('exit', () => {
        if (!totals) return;
        for (const [reason, count] of [...totals.skipped].sort())
          console.log(`${count} skipped: ${reason}`);
        console.log(`${totals.passed} passed, ${totals.failed} failed`);
      });
    },

    onTestRunFinished({ sessions }) {
      totals = { passed: 0, failed: 0, skipped: new Map() };
      for (const session of sessions) {
        for (const { name } of testsOf(session.testResults).filter((test) => test.skipped)) {
          const reason = /\[(needs .+)\]$/.exec(name)?.[1] ?? name;
          totals.skipped.set(reason, (totals.skipped.get(reason) ?? 0) + 1);
        }
        const tests = testsOf(session.testResults).filter((test) => !test.skipped);
        const passed = tests.filter((test) => test.passed).length;
        totals.passed += passed;
        // A file that could not load has no tests, but is a failure.
        totals.failed += Math.max(tests.length - passed, session.passed ? 0 : 1);
      }
    },
  };
}

function testsOf(suite) {
  return suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : [];
}
