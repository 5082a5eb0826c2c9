// Build plywise first; PLYWISE names the program if it is not the debug build.

import {fileURLToPath} from 'node:url'

export const plywisePath =
  process.env.PLYWISE ?? fileURLToPath(new URL('../../../../target/debug/plywise', import.meta.url))
