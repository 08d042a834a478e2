import assert from 'node:assert/strict';
import { type Cases, late } from './rig.ts';

const FORM = `<body style="margin:0"><button onmousedown="log(f.value)">Pay</button><input id="f" aria-label="Card">`;
const DECOY = `<body style="margin:0" onmousedown="log('parent')"><button>Decoy</button>`;

export const frameCases: Cases = {
  'TF2: input lands in a late frame of another site, and not on the decoy': async (rig) => {
    const other = await rig.serve({ '/': late(1_000, FORM) }, 'localhost');
    await rig.open(`${DECOY}<iframe src="${other}"
      style="position:absolute;left:300px;top:300px;border:25px solid;padding:25px"></iframe>`);
    await rig.type('Card', '4000');
    await rig.click('Pay');
    await rig.expect('seen', ['4000'], rig.page.frames()[1]?.id);
    await rig.saw();
  },

  'input reaches a scaled frame within a frame, far down the page': async (rig) => {
    const inner = await rig.serve({ '/': `<div style="height:900px"></div>${FORM}` });
    const frame = `<iframe src="${inner}" style="margin:40px;transform:scale(.7)"></iframe>`;
    const outer = await rig.serve({ '/': frame }, 'localhost');
    await rig.open(
      `${DECOY}<div style="height:2500px"></div><iframe src="${outer}" width="500" height="300"></iframe>`,
    );
    await rig.click('Pay');
    await rig.expect('seen', [''], rig.page.frames()[2]?.id);
    await rig.saw();
  },

  'input reaches a frame that is rotated, within a box that is scaled': async (rig) => {
    const other = await rig.serve({ '/': FORM }, 'localhost');
    await rig.open(`${DECOY}<div style="scale:.8;rotate:30deg;width:400px;margin:150px">
      <iframe src="${other}" style="transform:rotate(90deg);padding:15px"></iframe></div>`);
    await rig.click('Pay');
    await rig.expect('seen', [''], rig.page.frames()[1]?.id);
    await rig.saw();
  },

  'a form in a frame that may run no script is filled and sent': async (rig) => {
    await rig.open('<iframe sandbox="allow-forms" src="/form"></iframe>', {
      '/form': '<form action="/find"><input name="q" aria-label="Search"><button>Go</button></form>',
    });
    await rig.type('Search', 'lamps');
    await rig.click('Go');
    assert.equal(rig.requests.at(-1), 'GET /find?q=lamps');
  },

  'a cover in the parent keeps input out of a frame': async (rig) => {
    await rig.open(
      `${DECOY}<iframe src="/form"></iframe><div id="wall" hidden style="position:fixed;inset:0">Session over</div>`,
      { '/form': FORM },
    );
    const target = await rig.find('Pay');
    await rig.run('wall.hidden = false');
    assert.match(await rig.act({ operation: 'click', target }, 'rejected'), /Session over/);
    await rig.expect('seen', [], target.ref.frameId);
    await rig.saw();
  },
};
