/** Lies in the page itself, and does two slow things while the page's script is still on its way. */

import "../../src/pyramid_solitaire/page/guard.js";
import { connect } from "../storage.js";
import { SITE } from "./site-path.js";

// The first use of each sets the browser's own machinery up.
connect(SITE).then(
  (database) => database.close(),
  () => {},
);
new Intl.NumberFormat(document.documentElement.lang).format(0);
