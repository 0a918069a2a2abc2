/** Takes up the catalogue that came with the page. Other modules translate as they load. */

import { useCatalogue } from "../text/translate.js";

useCatalogue(JSON.parse(/** @type {string} */ (document.getElementById("catalogue")?.textContent)));
