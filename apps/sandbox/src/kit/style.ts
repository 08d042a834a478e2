/** The look that all sites share. Each sets `--accent` and `--font`, and adds rules of its own. */
export const STYLE = `
*{box-sizing:border-box}[hidden]{display:none!important}
:root{--ink:#1a2230;--muted:#566173;--line:#dde2ea;--tint:color-mix(in srgb,var(--accent) 8%,white)}
body{margin:0;min-height:100vh;display:flex;flex-direction:column;background:#f6f7f9;color:var(--ink);
font:16px/1.55 var(--font)}
a{color:var(--accent)}h1,h2,h3{line-height:1.2;margin:0 0 .5em}h1{font-size:2rem;letter-spacing:-.02em}
h2{font-size:1.3rem;margin-top:1.5em}h3{font-size:1.05rem}p{margin:0 0 .9em}
:focus-visible{outline:2px solid var(--accent);outline-offset:2px}
.wrap{width:100%;max-width:1080px;margin:0 auto;padding:0 24px}
.masthead{background:#fff;border-bottom:1px solid var(--line)}
.masthead .wrap{display:flex;flex-wrap:wrap;align-items:center;gap:8px 28px;min-height:64px}
.brand{display:flex;align-items:center;gap:10px;color:var(--ink);font-size:1.15rem;font-weight:700;text-decoration:none}
.brand::before{content:"";width:26px;height:26px;border-radius:50% 50% 50% 6px;
background:radial-gradient(circle at 62% 38%,#fff 0 18%,var(--accent) 21%)}
.menu{display:flex;flex-wrap:wrap;gap:4px 20px}.menu a{color:var(--muted);text-decoration:none;font-size:.95rem}
.menu a:hover{color:var(--accent)}.tools{margin-left:auto;display:flex;align-items:center;gap:16px}
.content{flex:1;padding-block:32px 56px;display:flex;gap:40px;align-items:flex-start}main{flex:1;min-width:0}
.content>.menu{flex:0 0 180px;flex-direction:column;gap:10px;border-left:3px solid var(--accent);padding-left:16px}
footer{background:#fff;border-top:1px solid var(--line);padding:20px 0;color:var(--muted);font-size:.85rem}
.muted,small{color:var(--muted)}.lead{font-size:1.15rem;color:var(--muted)}.narrow{max-width:640px}
.hero{background:linear-gradient(120deg,color-mix(in srgb,var(--accent) 55%,black),var(--accent));color:#fff;
border-radius:16px;padding:36px;margin-bottom:24px}.hero p{margin:0;max-width:60ch}.hero h1{margin-bottom:.25em}
.card{background:#fff;border:1px solid var(--line);border-radius:12px;padding:20px}
.card>:first-child{margin-top:0}.card>:last-child{margin-bottom:0}.card h2{font-size:1.1rem;margin-top:0}
.card :is(h2,h3) a{text-decoration:none}
.grid,.stack{display:grid;gap:16px;margin:16px 0}ul.grid,ul.stack{list-style:none;padding:0}
.grid{grid-template-columns:repeat(auto-fill,minmax(232px,1fr))}
.row{display:flex;flex-wrap:wrap;align-items:center;gap:12px}.row.apart{justify-content:space-between}
label,legend{font-size:.9rem;font-weight:600}.field{display:grid;gap:5px;align-content:start;position:relative}
fieldset{border:0;padding:0;margin:0}.choice{font-weight:400;font-size:1rem;display:flex;gap:8px;align-items:center}
input,select,textarea,button{font:inherit;color:inherit;accent-color:var(--accent)}
input:not([type=checkbox],[type=radio]),select,textarea{min-width:0;padding:9px 12px;background:#fff;font-weight:400;
border:1px solid #b6bfcd;border-radius:8px}.field>:is(input,select,textarea){width:100%}
button,.button{display:inline-block;justify-self:start;padding:9px 20px;border:1px solid var(--accent);
border-radius:8px;background:var(--accent);color:#fff;font-weight:600;text-decoration:none;cursor:pointer}
button.quiet,.button.quiet{background:#fff;color:var(--accent)}button:disabled{opacity:.45;cursor:default}
table{width:100%;border-collapse:collapse;background:#fff;border:1px solid var(--line);margin:0 0 20px}
th,td{text-align:left;padding:10px 14px;border-bottom:1px solid var(--line)}thead th{background:var(--tint)}
caption{text-align:left;font-weight:700;padding:8px 0}
dl{display:grid;grid-template-columns:minmax(120px,max-content) 1fr;gap:8px 28px}dt{font-weight:700}dd{margin:0}
.notice,.error{padding:10px 14px;border-radius:8px;background:var(--tint)}.error{background:#fdecec;color:#a11c1c}
.notice:empty,.error:empty{display:none}.price{font-size:1.25rem;font-weight:700}
.picture{display:block;width:100%;max-width:420px;margin-bottom:14px;border-radius:8px;background:var(--tint);fill:none;
stroke:var(--accent);stroke-width:2;stroke-linecap:round;stroke-linejoin:round}
.columns{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(100%,300px),1fr));gap:16px 24px;align-items:start}
.good{color:#17703a}.bad{color:#a11c1c}
@media(max-width:720px){.content{flex-direction:column;align-items:stretch}.content>.menu{flex-basis:auto}}`;
