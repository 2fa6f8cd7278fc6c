export default {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/*.stories.js'],
  staticDirs: [{ from: '../examples/showcase', to: '/showcase' }],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  // The size of Storybook's own chunks is of no interest.
  viteFinal: (config) => ({ ...config, build: { ...config.build, chunkSizeWarningLimit: 5000 } }),
  features: { sidebarOnboardingChecklist: false },
};
