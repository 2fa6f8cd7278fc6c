export const FILE_ICONS = {
  scene: 'M2 3.5h12v9H2zM5 6.5h6M5 9.5h3',
  skin: 'M8 2c2.4 2.8 4 5 4 7.5a4 4 0 0 1-8 0C4 7 5.6 4.8 8 2z',
};
