// The expected values are Chromium's.
import { describe, expect, it } from 'vitest';
import { open } from '../engine.fixture.ts';
import { hintReach } from './index.ts';

const RED = 'rgb(255, 0, 0)';

describe('the default sheet', () => {
  it.each([
    ['<h2 id=x>', 'margin', '19.92px 0px'],
    ['<section><h1 id=x>', 'font-size', '32px'],
    ['<pre id=x>', 'font-size', '13px'],
    ['<b><b id=x>', 'font-weight', '900'],
    ['<ol><li><ul id=x>', 'list-style-type', 'circle'],
    ['<ol><li><ol><li><ul id=x>', 'list-style-type', 'square'],
    ['<ul><li><ul id=x>', 'margin', '0px'],
    ['<ul dir=rtl id=x>', 'padding', '0px 40px 0px 0px'],
    ['<a href="" id=x>', 'color', 'rgb(0, 0, 238)'],
    ['<a id=x>', 'text-decoration-line', 'none'],
    ['<table><th id=x>', 'text-align', 'center'],
    ['<table style="text-align: right"><th id=x>', 'text-align', 'right'],
    ['<center><table id=x>', 'text-align', 'start'],
    ['<table><td id=x>', 'vertical-align', 'middle'],
    ['<bdi id=x>א', 'direction', 'rtl'],
    ['<svg><a id=x href=""></a></svg>', 'color', 'rgb(0, 0, 0)'],
  ])('%s has %s: %s', (html, name, expected) => expect(open(html).value('#x', name)).toBe(expected));
});

describe('quirks mode', () => {
  it.each([
    ['<div style="font-size: 30px"><table id=x>', 'font-size', '16px'],
    ['<body text=red><div style="color: blue"><table id=x>', 'color', RED],
    ['<form id=x>', 'margin-bottom', '16px'],
    ['<li id=x>', 'list-style-position', 'inside'],
    ['<ul><li id=x>', 'list-style-position', 'outside'],
  ])('%s has %s: %s', (html, name, expected) => expect(open(html, { quirks: true }).value('#x', name)).toBe(expected));
});

describe('presentational attributes', () => {
  it.each([
    ['<font id=x color=chucknorris>', 'color', 'rgb(192, 0, 0)'],
    ['<font id=x color=" #F00 ">', 'color', RED],
    ['<font id=x color=f00>', 'color', 'rgb(15, 0, 0)'],
    ['<font id=x color=transparent>', 'color', 'rgb(0, 0, 0)'],
    ['<font id=x size=+2>', 'font-size', '24px'],
    ['<font id=x size=0>', 'font-size', '10px'],
    ['<font id=x face="Times New Roman, serif">', 'font-family', '"Times New Roman", serif'],
    ['<font id=x color=red style="color: blue">', 'color', 'rgb(0, 0, 255)'],
    ['<body id=x marginwidth=3 topmargin=0>', 'margin', '0px 3px'],
    ['<body link=red><a id=x href="">', 'color', RED],
    ['<div id=x align=CENTER>', 'text-align', '-webkit-center'],
    ['<h1 id=x align=center>', 'text-align', 'center'],
    ['<input id=x hidden>', 'display', 'none'],
    ['<img id=x width=10 height=20>', 'aspect-ratio', 'auto 10 / 20'],
    ['<img id=x width="50.5%">', 'width', '50.5%'],
    ['<img id=x width="12px;">', 'width', '12px'],
    ['<img id=x align=right>', 'float', 'right'],
    ['<input id=x type=image width=10>', 'width', '10px'],
    ['<hr id=x size=5>', 'height', '3px'],
    ['<hr id=x color=red>', 'border', `1px solid ${RED}`],
    ['<br id=x clear=all>', 'clear', 'both'],
    ['<ol id=x type=A>', 'list-style-type', 'upper-alpha'],
    ['<table id=x width=0>', 'width', 'auto'],
    ['<table id=x align=center>', 'margin', '0px auto'],
    ['<table id=x cellspacing=0>', 'border-spacing', '0px'],
    ['<table id=x border>', 'border', '1px outset rgb(0, 0, 0)'],
    ['<table border=5 bordercolor=red><td id=x>', 'border', `1px solid ${RED}`],
    ['<table border=0><td id=x>', 'border-style', 'none'],
    ['<table border=1 rules=rows><td id=x>', 'border-style', 'solid none'],
    ['<table id=x frame=vsides>', 'border-style', 'hidden solid'],
    ['<table cellpadding=4><td id=x>', 'padding', '4px'],
    ['<table cellpadding=4><td><table><td id=x>', 'padding', '1px'],
    ['<table><tr valign=top><td id=x>', 'vertical-align', 'top'],
    ['<table><td id=x background="a b.png">', 'background-image', 'url("https://example.test/a%20b.png")'],
  ])('%s has %s: %s', (html, name, expected) => expect(open(html).value('#x', name)).toBe(expected));

  it.each([
    '<font id=x face="a; color: red">', `<font id=x face='"a'>`, '<p id=x lang=\'"; color: red; a: "\'>',
    '<table id=x background=\'"); color: red; a: ("\'>', '<p id=x align="left; color: red">',
  ])('keeps the text of %s from declaring more', (html) => expect(open(html).value('#x', 'color')).toBe('rgb(0, 0, 0)'));

  it.each([
    ['<table id=x>', 'cellpadding', 'subtree'], ['<table id=x>', 'width', 'self'], ['<p id=x>', 'width', 'none'],
    ['<p id=x>', 'lang', 'self'], ['<input id=x>', 'type', 'self'], ['<svg id=x>', 'fill', 'self'], ['<svg id=x>', 'align', 'none'],
  ])('in %s, %s reaches %s', (html, name, reach) => expect(hintReach(open(html).find('#x'), name)).toBe(reach));
});
