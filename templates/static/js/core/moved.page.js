// Leads on from a former address with its #fragment, which the page's own refresh would drop.
"use strict";

location.replace(`${document.links[0].href}${location.hash}`);
