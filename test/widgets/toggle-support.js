import { accessibilityTree } from '../../src/addons/testing/index.js';

export const described = async (...roles) =>
  (await accessibilityTree())
    .filter(({ role }) => roles.includes(role))
    .map(({ role, name, checked }) => [role, name.trim(), checked]);
