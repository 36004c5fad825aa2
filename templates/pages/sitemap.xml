<?xml version="1.0" encoding="utf-8"?>
<{{ outer }} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for one in listed %}
<{{ inner }}><loc>{{ base_url ~ one|urlencode }}</loc></{{ inner }}>
{% endfor %}
</{{ outer }}>
