// jQuery UI expects a global jQuery, so the order of these imports matters.
import './jquery-global.ts';
import 'jquery-ui/dist/jquery-ui.js';
import 'jquery-ui/dist/themes/base/jquery-ui.css';
