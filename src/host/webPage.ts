// A web page is the whole app in one file, with an experiment in it. The build makes one with none.
import { pack } from './packing'

/** The name of the one that the build makes, in `out` and in the site. */
export const BLANK_PAGE = 'page.html'

/** The id of the element that holds the experiment. */
export const PAGE_EXPERIMENT = 'packed-experiment'

const PLACE = new RegExp(`(?<=id="${PAGE_EXPERIMENT}">)[\\w-]*`)

/** The page, with this file in place of any that it had. Packed, none of the user's text can act as markup. */
export const pageWith = async (page: string, file: Uint8Array): Promise<string> =>
  page.replace(PLACE, await pack(file))
