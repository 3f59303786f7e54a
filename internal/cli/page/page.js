'use strict';
const clusters = JSON.parse(document.getElementById('data').textContent);
const byId = id => document.getElementById(id);
// Long lists grow on request, so that 5,000 nodes cost no more than 50.
const DOMAINS = 12, NODES = 12, CHIPS = 24;
const MARKS = {error: '\u2716', warning: '\u25b2', info: 'i'};
let cluster, chosen;

// Every piece of text goes through here, and so is never read as markup.
function el(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...children);
  return element;
}

function button(classes, onClick, ...children) {
  const element = el('button', classes, ...children);
  element.addEventListener('click', onClick);
  return element;
}

const count = (n, noun) => `${n.toLocaleString('en')} ${noun}${n === 1 ? '' : 's'}`;

function paged(parent, items, size, noun, draw) {
  parent.append(...items.slice(0, size).map(draw));
  if (items.length > size) {
    const more = button('more', () => {
      more.remove();
      paged(parent, items.slice(size), size * 4, noun, draw);
    }, count(items.length - size, 'more ' + noun));
    parent.append(more);
  }
  return parent;
}

function prepare(c) {
  for (const list of ['nodes', 'sections', 'findings']) c[list] ??= [];
  const byName = new Map(c.nodes.map(node => [node.name, node]));
  c.pending = [];
  for (const node of c.nodes) Object.assign(node, {daemons: [], findings: []});
  for (const section of c.sections) {
    section.findings = c.findings.filter(f => f.daemon === section.daemon || f.daemon === 'osd' && section.daemon === 'osd-prepare');
    section.causes = new Map();
    for (const group of section.ruledOut ??= []) for (const n of group.nodes) section.causes.set(c.nodes[n], group);
    for (const daemon of section.replicas ?? []) (byName.get(daemon.node)?.daemons ?? c.pending).push({...daemon, section});
  }
  for (const node of c.nodes) {
    node.labels = (node.labels ?? []).map(n => c.labels[n]);
    node.usable = c.sections.some(section => !section.causes.has(node));
    node.text = [node.name, ...node.labels, ...node.taints ?? [], ...node.daemons.map(d => d.name)].join('\n').toLowerCase();
  }
  for (const f of c.findings) byName.get(f.node)?.findings.push(f);
}

// The findings come gravest first.
function mark(findings) {
  if (!findings.length) return '';
  const sign = el('span', 'mark ' + findings[0].severity, MARKS[findings[0].severity]);
  sign.title = findings.map(f => f.reason).join(', ');
  return sign;
}

function chip(daemon) {
  const name = daemon.name.startsWith(daemon.daemon + '-' + daemon.node) ? daemon.daemon : daemon.name;
  return button(`chip ${daemon.daemon} ${daemon.state}`, () => choose(daemon.section), name,
    mark(daemon.section.findings.filter(f => daemon.state === 'pending' || f.message.split(/[\s,.:;]+/).includes(daemon.name))));
}

function drawNode(node) {
  const cause = chosen?.causes.get(node);
  const card = el('div', 'node' + (chosen ? cause ? ' out' : ' fits' : node.usable ? '' : ' out'),
    button('', () => showNode(node), node.name, mark(node.findings)));
  if (cause) card.append(el('div', 'faint', cause.says));
  else if (node.taints) card.append(el('div', 'faint', node.taints.join(', ')));
  card.append(paged(el('div', 'chips'), node.daemons, CHIPS, 'daemon', chip));
  return card;
}

function drawMap() {
  const wanted = byId('search').value.trim().toLowerCase();
  const weight = node => 4 * (node.findings.length > 0) + 2 * (node.daemons.length > 0) + node.usable;
  const domains = Map.groupBy(cluster.nodes.filter(node => node.text.includes(wanted)), node => node.domain);
  const heaviest = nodes => nodes.reduce((most, node) => Math.max(most, Math.min(weight(node), 2)), 0);
  const sorted = [...domains].sort((a, b) => heaviest(b[1]) - heaviest(a[1]) || a[0].localeCompare(b[0], 'en', {numeric: true}));
  const noun = cluster.domainLabel.split('/').pop();
  byId('map').replaceChildren();
  paged(byId('map'), sorted, DOMAINS, 'domain', ([name, nodes]) => {
    const daemons = nodes.reduce((sum, node) => sum + node.daemons.length, 0);
    const heading = el('h2', '', name ? `${noun} ${name}` : 'no ' + noun, ' ', el('span', 'faint', `${count(nodes.length, 'node')}, ${count(daemons, 'daemon')}`));
    return paged(el('section', 'domain', heading), nodes.sort((a, b) => weight(b) - weight(a)), NODES, 'node', drawNode);
  });
  if (!domains.size) byId('map').append(cluster.nodes.length ? 'No node matches.' : 'The input has no nodes. Click a daemon for its rules.');
}

function drawFinding(f) {
  const box = el('div', 'finding', el('strong', f.severity, `${MARKS[f.severity]} ${f.reason}`, f.daemon ? ` (${f.daemon})` : ''),
    el('div', 'faint', f.field), el('p', '', f.message));
  if (f.fix) box.append(el('pre', '', f.fix));
  return box;
}

const entry = (text, source) => el('div', 'entry', text, el('div', 'faint', source ? 'from ' + source : ''));

function detail(title, findings, ...children) {
  byId('detail').replaceChildren(button('back', () => choose(null), 'All findings'), el('h2', '', title), ...children);
  if (findings.length) byId('detail').append(el('h3', '', 'Findings'), paged(el('div', ''), findings, CHIPS, 'finding', drawFinding));
  byId('detail').scrollTop = 0;
}

function showSection(section) {
  const fits = cluster.nodes.length - section.causes.size;
  detail(section.title, section.findings, el('div', '', section.summary),
    el('h3', '', 'Rules'), ...section.rules.map(rule => entry(rule.rule, rule.source)),
    ...cluster.nodes.length ? [el('h3', '', `Fits ${fits.toLocaleString('en')} of ${count(cluster.nodes.length, 'node')}`)] : [],
    paged(el('div', ''), section.ruledOut, CHIPS, 'cause', group =>
      entry(`${cluster.nodes[group.nodes[0]].name} ${group.says}` + (group.nodes.length > 1 ? `; so with ${group.nodes.length - 1} more` : ''), group.source)));
}

function showNode(node) {
  const verdicts = cluster.sections.map(section => {
    const cause = section.causes.get(node);
    return cause ? entry(`No ${section.title}: the node ${cause.says}`, cause.source) : entry(`${section.title} fits`);
  });
  detail(node.name, node.findings, el('h3', '', 'Daemons'), ...verdicts,
    el('h3', '', 'Labels and taints'), el('pre', '', [...node.labels, ...node.taints ?? []].join('\n')));
}

function choose(section) {
  chosen = section;
  byId('sections').replaceChildren();
  paged(byId('sections'), cluster.sections, CHIPS, 'kind', s => {
    const tab = button('chip ' + s.daemon, () => choose(s === chosen ? null : s), s.title, mark(s.findings));
    tab.setAttribute('aria-pressed', s === chosen);
    return tab;
  });
  drawMap();
  if (section) return showSection(section);
  byId('detail').replaceChildren(el('h2', '', cluster.findings.length ? 'Findings' : 'No findings'),
    paged(el('div', ''), cluster.findings, CHIPS, 'finding', drawFinding),
    el('p', 'faint', 'Click a daemon for its rules and their sources, or a node for what it can take.'));
}

function showCluster(c) {
  cluster = c;
  if (!c.pending) prepare(c);
  const tally = severity => count(c.findings.filter(f => f.severity === severity).length, severity);
  byId('summary').textContent = `${count(c.nodes.length, 'node')}, ${tally('error')}, ${tally('warning')}`;
  byId('pending').replaceChildren(...c.pending.length ? [el('h2', 'error', 'Without a node'), paged(el('div', 'chips'), c.pending, CHIPS, 'daemon', chip)] : []);
  choose(null);
}

byId('cluster').append(...clusters.map(c => el('option', '', c.title)));
byId('cluster').addEventListener('change', event => showCluster(clusters[event.target.selectedIndex]));
byId('search').addEventListener('input', drawMap);
showCluster(clusters[0]);
