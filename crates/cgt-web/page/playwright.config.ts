import { defineConfig } from "@playwright/test";
import { chromium, output } from "./tests/places";

export default defineConfig({
  testDir: "tests",
  outputDir: output,
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: "dot",
  // These only end a test that hangs. The machine may be busy with builds.
  timeout: 600_000,
  expect: { timeout: 60_000 },
  use: {
    launchOptions: { executablePath: chromium },
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 60_000,
  },
});
