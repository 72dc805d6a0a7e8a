// An SVG is drawn whole, as a browser draws it, or refused.
