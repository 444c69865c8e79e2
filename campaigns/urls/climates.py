"""The addresses of the built-in climates and of a campaign's own."""

from django.urls import path

from campaigns.views.climates import catalog, editing, tables

urlpatterns = [
    path("climates/", catalog.climate_list, name="climates"),
    path("climates/comparison/", catalog.comparison, name="climate-comparison"),
    path("climates/<str:code>/", catalog.climate_page, name="climate"),
    path("c/<slug:slug>/climates/", editing.campaign_climates, name="campaign-climates"),
    path("c/<slug:slug>/climates/new/", editing.new_climate, name="climate-new"),
    path("c/<slug:slug>/climates/import/", tables.import_table, name="climate-import"),
    path("c/<slug:slug>/climates/table.csv", tables.export_table, name="climate-export"),
    path("c/<slug:slug>/climates/<str:code>/edit/", editing.edit_climate, name="climate-edit"),
    path("c/<slug:slug>/climates/<str:code>/delete/", editing.delete_climate, name="climate-delete"),
]
