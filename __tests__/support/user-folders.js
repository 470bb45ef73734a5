import path from 'node:path';

/** Each variable by which some platform finds the user's data, pointed into this folder. */
export function userFoldersIn(folder) {
  return {
    STAR_DUEL_HOME: path.join(folder, 'data'),
    HOME: folder,
    XDG_DATA_HOME: path.join(folder, '.local', 'share'),
    USERPROFILE: folder,
    APPDATA: path.join(folder, 'AppData', 'Roaming'),
    LOCALAPPDATA: path.join(folder, 'AppData', 'Local'),
  };
}
