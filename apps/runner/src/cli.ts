#!/usr/bin/env node
import { requireSupportedNode } from './node-version.js';

requireSupportedNode();
// Loaded after the check, because an old Node would fail on its imports first.
await import('./main.ts');
