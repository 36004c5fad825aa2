{% from "macros/articles.html" import body %}
{% from "macros/contests.html" import event_dates %}
{% from "macros/honours.html" import lead_line %}
{% macro results(row) %}
<p>{{ event_dates(row.event) }} · {{ t("count.players", n=row.players) }}</p>
{% for lead in row.leads %}
{{ lead_line(lead, row.event) }}
{% endfor %}
{% endmacro %}
<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ language }}">
<id>{{ id }}</id>
<title>{{ site_title }}</title>
{% if site_description %}
<subtitle>{{ site_description }}</subtitle>
{% endif %}
<updated>{{ entries[0].updated }}</updated>
<author><name>{{ site_title }}</name></author>
<link rel="self" type="application/atom+xml" href="{{ addresses.FEED|url }}"/>
<link rel="alternate" type="text/html" href="{{ addresses.HOME|url }}"/>
{% for entry in entries %}
<entry>
<id>{{ entry.id }}</id>
<title>{{ entry.title }}</title>
<updated>{{ entry.updated }}</updated>
<link rel="alternate" type="text/html" href="{{ entry.address|url }}"/>
{% if entry.news and entry.news|summary %}
<summary>{{ entry.news|summary }}</summary>
{% endif %}
<content type="html">{{ (body(entry.news) if entry.news else results(entry.event))|forceescape }}</content>
</entry>
{% endfor %}
</feed>
